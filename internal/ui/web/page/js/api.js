// Asks the server. Whatever goes wrong is thrown as an Error whose message is for people.

/** @import {Line, Position, Preview, Saved, Seat, Sketch, State, Variant} from './types.js' */

/** What the rules do not allow, as opposed to what failed. */
export class Refusal extends Error {}

/**
 * Returns an error's message, or nothing for a request that was called off.
 * @param {unknown} error
 */
export const messageOf = (error) => (error instanceof Error && error.name !== 'AbortError' ? error.message : '');

/**
 * @param {string} path
 * @param {RequestInit} request
 */
async function send(path, request) {
  const response = await fetch(`api/${path}`, request).catch((/** @type {Error} */ error) => {
    throw request.signal?.aborted ? error : new Error('The server does not answer. Is careen serve still running?');
  });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

/** @param {any} answer */
function unlessRefused(answer) {
  if (answer.refused) throw new Refusal(answer.refused);
  return answer;
}

/**
 * @param {string} path
 * @param {RequestInit} request
 */
const ask = async (path, request = {}) => unlessRefused(await (await send(path, request)).json());

/**
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {RequestInit}
 */
const post = (body, signal) => ({ method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body), signal });

/** @param {string} id */
const game = (id) => `games/${encodeURIComponent(id)}`;

/** @returns {Promise<Variant[]>} */
export const variants = () => ask('variants');

/** @type {(position: Position & {sketch?: Sketch}, signal?: AbortSignal) => Promise<Preview>} */
export const preview = (position, signal) => ask('preview', post(position, signal));

/** @type {(skip: number) => Promise<{games: Saved[], total: number}>} */
export const saved = (skip) => ask(`games?skip=${skip}`);

/** @type {(setup: Position & {players: Seat[], toss: boolean, minutes: number, increment: number}) => Promise<State>} */
export const create = (setup) => ask('games', post(setup));

/** @type {(body: Blob | string, query: Record<string, string>) => Promise<State | {several: string[]}>} */
export const load = (body, query) => ask(`import?${new URLSearchParams(query)}`, { method: 'POST', body });

/** @type {(id: string, at?: number, signal?: AbortSignal) => Promise<State>} */
export const state = (id, at, signal) => ask(`${game(id)}?at=${at ?? ''}`, { signal });

/** @type {(id: string) => Promise<void>} */
export const remove = (id) => ask(game(id), { method: 'DELETE' });

/** @type {(id: string, change: {revision: number, do: string, text?: string}) => Promise<State>} */
export const change = (id, change) => ask(`${game(id)}/change`, post(change));

/** @type {(id: string, signal: AbortSignal) => Promise<State>} */
export const engine = (id, signal) => ask(`${game(id)}/engine`, post({}, signal));

/** @type {(id: string) => string} */
export const pgnAddress = (id) => `api/${game(id)}/pgn`;

/** @type {(id: string) => Promise<string>} */
export const pgn = async (id) => (await send(`${game(id)}/pgn`, {})).text();

/**
 * Searches one of a game's positions, and reports each line as the search goes deeper.
 * @param {string} id
 * @param {{at: number, milliseconds: number}} question With 0 it takes as long as the server allows.
 * @param {AbortSignal} signal
 * @param {(line: Line) => void} report
 */
export async function analyse(id, question, signal, report) {
  const response = await send(`${game(id)}/analysis`, post(question, signal));
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ''; reader; ) {
    const { value, done } = await reader.read();
    signal.throwIfAborted();
    if (done) return;
    const lines = (rest + value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) report(unlessRefused(JSON.parse(line)));
  }
}

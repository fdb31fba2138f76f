// Keeps the page in step with one game on the server, and has the engine play its turns.

/** @import {State} from './types.js' */
import * as api from './api.js';

/** Pauses in milliseconds: before an engine's action is shown, between engines' turns, and before asking again. */
const BEAT = 250, WATCH_BEAT = 600, RETRY = 3000;

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class Match {
  state;
  /** Whether the engines wait, in a game between them. */
  paused = false;
  #owner;
  /** @type {number | undefined} The step at which the person is looking back. */
  #lookingAt;
  /** @type {AbortController | undefined} The engine's turn that is under way. */
  #thinking;
  #looking = new AbortController();
  #changing = false;

  /**
   * @param {State} state
   * @param {{show: (state: State) => void, complain: (message: string) => void, signal: AbortSignal}} owner
   */
  constructor(state, owner) {
    this.state = state;
    this.#owner = owner;
    owner.signal.addEventListener('abort', () => this.#stopEngine());
  }

  get watching() {
    return this.state.players.every((player) => player.level > 0);
  }

  /** Whether the board shows an earlier position than the game's last, because the person went there. */
  get lookingBack() {
    return this.#lookingAt !== undefined;
  }

  /** @param {State} state */
  accept(state) {
    if (this.#owner.signal.aborted || state.revision < this.state.revision) return;
    this.state = state;
    if (state.at === state.steps) this.#lookingAt = undefined;
    this.#owner.show(state);
    if (state.engineIsNext && !this.paused && !this.#thinking) this.#askEngine();
  }

  /** @param {number | undefined} at Shows the position after so many steps, or the last. */
  async go(at) {
    this.#looking.abort();
    const { signal } = (this.#looking = new AbortController());
    this.#lookingAt = at !== undefined && at < this.state.steps ? at : undefined;
    try {
      this.accept(await api.state(this.state.id, this.#lookingAt, signal));
    } catch (error) {
      this.#complain(error);
    }
  }

  refresh() {
    return this.go(this.#lookingAt);
  }

  /** @param {boolean} paused */
  pause(paused) {
    this.paused = paused;
    this.#stopEngine();
    return this.refresh();
  }

  /**
   * @param {'play' | 'takeback' | 'resign' | 'draw'} what
   * @param {string} [text]
   * @returns {Promise<boolean>} Whether it was done.
   */
  async change(what, text) {
    if (this.#changing) return false;
    this.#changing = true;
    this.#looking.abort();
    if (what !== 'play') this.#stopEngine();
    if (this.watching) this.paused = true;
    try {
      this.accept(await api.change(this.state.id, { revision: this.state.revision, do: what, text }));
      return true;
    } catch (error) {
      // Another window may have played on, or a flag may have fallen.
      if (error instanceof api.Refusal) await this.refresh();
      this.#complain(error);
      return false;
    } finally {
      this.#changing = false;
    }
  }

  /** @param {unknown} error */
  #complain(error) {
    if (api.messageOf(error)) this.#owner.complain(api.messageOf(error));
  }

  #stopEngine() {
    this.#thinking?.abort();
    this.#thinking = undefined;
  }

  async #askEngine() {
    const { signal } = (this.#thinking = new AbortController());
    const { id, steps, clock } = this.state;
    let state;
    try {
      // With a clock the person's time runs from the engine's answer on, so nothing may hold that up.
      const hurried = clock && !this.watching;
      [state] = await Promise.all([api.engine(id, signal), sleep(hurried ? 0 : this.watching ? WATCH_BEAT : BEAT)]);
      for (let at = steps + 1; at < state.steps && !hurried && !this.lookingBack; at++) {
        const between = await api.state(id, at, signal);
        if (!this.lookingBack) this.accept(between);
        await sleep(BEAT);
      }
    } catch (error) {
      if (!(error instanceof api.Refusal)) this.#complain(error);
      await sleep(error instanceof api.Refusal ? BEAT : RETRY);
    }
    if (signal.aborted) return;
    this.#thinking = undefined;
    if (state && !this.lookingBack) this.accept(state);
    else this.refresh();
  }
}

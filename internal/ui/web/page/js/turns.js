// The list of a game's turns, and the buttons that step through it.

/** @import {State, Turn} from './types.js' */
import { button, fill, html, iconButton } from './dom.js';
import { capital, spaced } from './words.js';

/**
 * The numbers of steps that lie first, a turn back, a turn on and last.
 * @param {State} state
 * @returns {Record<string, number>}
 */
export function stops({ turns, at, steps }) {
  const ends = turns.map((turn) => turn.end);
  return { first: 0, previous: ends.findLast((end) => end < at) ?? 0, next: ends.find((end) => end > at) ?? steps, last: steps };
}

export class TurnList {
  #list = html('div', { class: 'list' });
  #steps = html('div', { class: 'steps' });
  element = html('section', { class: 'card turns', 'aria-label': 'Turns' }, this.#list, this.#steps);
  #go;

  /** @param {(at: number) => void} go */
  constructor(go) {
    this.#go = go;
    new ResizeObserver(() => this.#reveal()).observe(this.#list);
  }

  /** Scrolls the list, and not the page, to the turn that the board shows. */
  #reveal() {
    const current = /** @type {HTMLElement | null} */ (this.#list.querySelector('[aria-current=true]'));
    this.#list.scrollTop = (current?.offsetTop ?? 0) - this.#list.clientHeight / 4;
  }

  /** @param {State} state */
  show(state) {
    const rows = state.turns.flatMap((turn, i) => this.#turn(turn, state.turns[i - 1], state.at));
    fill(this.#list, state.comment && html('p', { class: 'comment' }, state.comment), ...rows,
      state.verdict ? html('p', { class: 'result' }, html('b', {}, state.result.replaceAll('1/2', '½')), state.verdict)
        : rows.length === 0 && html('p', { class: 'result faint' }, 'No turns yet'));
    const labels = { first: 'Go to the start', previous: 'Previous turn', next: 'Next turn', last: 'Go to the end' }, places = stops(state);
    fill(this.#steps, ...Object.entries(labels).map(([name, label]) =>
      iconButton(name, label, { 'aria-disabled': places[name] === state.at, onclick: () => this.#go(places[name]) })));
    this.#reveal();
  }

  /**
   * @param {Turn} turn
   * @param {Turn | undefined} before
   * @param {number} at
   */
  #turn({ player, round, san, comment, end }, before, at) {
    const beginsRow = player === 'white' || !before || before.comment;
    const current = at <= end && at > (before?.end ?? 0);
    return [
      beginsRow && html('span', { class: 'number' }, before?.round === round && !before.comment ? '' : String(round)),
      button({
        class: `turn ${player}`, 'data-key': `turn ${end}`, tabindex: current ? 0 : -1, 'aria-current': current,
        'aria-label': `${round}, ${capital(player)}: ${spaced(san)}`, onclick: () => this.#go(end),
      }, spaced(san)),
      comment && html('p', { class: 'comment' }, comment),
    ];
  }
}

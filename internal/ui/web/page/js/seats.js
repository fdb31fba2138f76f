// The bars above and below the board: each player's name, standing and clock.

/** @import {State, View} from './types.js' */
import { fill, html, icon, pieceIcon } from './dom.js';
import { COLORS, ROLES } from './words.js';

/** Under so many milliseconds a clock is red, and shows tenths. */
const HURRY = 10_000;

/** @param {number} left In milliseconds. */
function reading(left) {
  const seconds = Math.floor(left / 1000), minutes = Math.floor(seconds / 60);
  /** @type {(n: number) => string} */
  const two = (n) => String(n % 60).padStart(2, '0');
  if (minutes >= 60) return `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
  return `${minutes}:${two(seconds)}${left < HURRY ? `.${Math.floor(left / 100) % 10}` : ''}`;
}

/**
 * The ledger's first line if it is a figure, such as the cash. A game with none shows the pieces that a player is ahead by.
 * @param {View} view
 * @param {number} player
 */
function standing({ ledger: [first], figures }, player) {
  if (first && /^\d/.test(first.values[player])) return html('span', { class: 'standing' }, `${first.label} `, html('b', {}, first.values[player]));
  /** @type {(role: string, i: number) => number} */
  const count = (role, i) => figures.filter((figure) => figure.role === role && figure.color === COLORS[i]).length;
  return html('span', { class: 'standing ahead' }, ...ROLES.flatMap((role) =>
    Array.from({ length: count(role, player) - count(role, 1 - player) }, () => pieceIcon({ color: 'ahead', role }))));
}

export class Seats {
  top = html('div', { class: 'seat' });
  bottom = html('div', { class: 'seat' });
  #clocks = COLORS.map((color) => html('span', { class: 'clock', role: 'timer', 'aria-label': `${color} clock` }));
  /** @type {{left: number[], ticking: string, since: number} | undefined} */
  #time;
  #flagged;

  /**
   * @param {() => void} flagged Called when a clock reaches zero. Only the server can say that the game is over.
   * @param {AbortSignal} signal
   */
  constructor(flagged, signal) {
    this.#flagged = flagged;
    const timer = setInterval(() => this.#tick(), 100);
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  /**
   * @param {State} state
   * @param {boolean} flipped
   */
  show({ players, view, verdict, clock }, flipped) {
    COLORS.forEach((color, i) => {
      const bar = (i === 0) === flipped ? this.top : this.bottom, { name, level } = players[i];
      bar.classList.toggle('next', color === view.player && !verdict);
      fill(bar, html('span', { class: `avatar ${color}` }, icon(level ? 'engine' : 'person')), html('b', {}, name), standing(view, i), clock && this.#clocks[i]);
    });
  }

  /**
   * @param {State['clock']} clock As the server has just read it.
   * @param {boolean} paused
   */
  set(clock, paused) {
    this.#time = clock && { left: clock.left, ticking: paused ? '' : clock.ticking, since: performance.now() };
    this.#tick();
  }

  #tick() {
    const time = this.#time;
    if (!time) return;
    COLORS.forEach((color, i) => {
      const ticking = color === time.ticking, left = Math.max(time.left[i] - (ticking ? performance.now() - time.since : 0), 0);
      if (this.#clocks[i].textContent !== reading(left)) fill(this.#clocks[i], reading(left));
      this.#clocks[i].classList.toggle('ticking', ticking);
      this.#clocks[i].classList.toggle('hurry', left < HURRY);
      if (ticking && left === 0) {
        this.#time = undefined;
        this.#flagged();
      }
    });
  }
}

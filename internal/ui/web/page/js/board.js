// Draws a board.

/** @import {Action, Figure, Mark} from './types.js' */
import { fill, html, svg } from './dom.js';
import { Figures } from './figures.js';
import { squareAt } from './geometry.js';
import { arrow, trail } from './overlays.js';
import { describe, money } from './words.js';

/**
 * How squares stand out while an action is being chosen.
 * @typedef {object} Choice
 * @property {string} [selected]
 * @property {Map<string, string>} [targets] By square: "move", "capture", or "deal" for a piece that a form can be about.
 * @property {Map<string, number>} [prices] Of the moves that cost money, by their targets.
 * @property {Set<string>} [movable]
 */

/** @type {Record<string, string>} */
const TARGET_WORDS = { move: 'legal target', capture: 'legal target', deal: 'can be chosen' };

export class Board {
  figures = new Figures();
  squares = html('div', { class: 'squares' });
  #trails = svg('svg', { class: 'overlay', viewBox: '0 0 8 8', 'aria-hidden': true });
  #arrows = svg('svg', { class: 'overlay arrows', viewBox: '0 0 8 8', 'aria-hidden': true });
  /** Holds the compass and the chooser. */
  pickers = html('div', { class: 'pickers' });
  element = html('div', { class: 'board' }, this.squares, this.#trails, this.figures.element, this.#arrows, this.pickers);

  flipped = false;
  /** Whose piece a drag takes from a crowd. */
  player = '';
  /** @type {{figures: Figure[], marks?: Mark[]}} */
  #view = { figures: [] };
  /** @type {Action[]} */
  #last = [];
  /** @type {Action[]} */
  #advice = [];
  /** @type {Choice} */
  #choice = {};
  /** @type {HTMLElement[]} From the top left, whichever way the board stands. */
  cells = [];

  /** @param {{picture?: boolean}} options A picture is too small for coordinates, and says nothing to a screen reader. */
  constructor({ picture = false } = {}) {
    if (picture) {
      this.element.classList.add('picture');
      this.element.ariaHidden = 'true';
      return;
    }
    this.squares.role = 'grid';
    this.squares.ariaLabel = 'Board';
    this.cells = Array.from({ length: 64 }, () => html('div', { role: 'gridcell' }));
    for (let row = 0; row < 8; row++) this.squares.append(html('div', { role: 'row' }, ...this.cells.slice(row * 8, row * 8 + 8)));
  }

  /**
   * @param {{figures: Figure[], marks?: Mark[], player?: string}} view
   * @param {Action[]} last The actions whose squares are tinted.
   */
  show(view, last = []) {
    this.#view = view;
    this.#last = last;
    this.player = view.player ?? '';
    this.redraw();
    return this;
  }

  redraw() {
    this.element.classList.toggle('flipped', this.flipped);
    this.figures.show(this.#view.figures, this.flipped);
    fill(this.#trails, ...this.#view.figures.map((figure) => trail(figure, this.flipped)));
    this.advise(this.#advice);
    this.highlight(this.#choice);
  }

  flip() {
    this.flipped = !this.flipped;
    this.redraw();
  }

  /** @param {Action[]} actions */
  advise(actions) {
    this.#advice = actions;
    fill(this.#arrows, ...actions.map((action) => arrow(action, this.flipped)));
  }

  /** @param {Choice} choice */
  highlight(choice) {
    this.#choice = choice;
    this.cells.forEach((cell, i) => this.#drawCell(cell, i % 8, Math.floor(i / 8)));
  }

  /** @param {string} square */
  figuresOn(square) {
    return this.#view.figures.filter((figure) => figure.square === square);
  }

  /**
   * @param {HTMLElement} cell
   * @param {number} x
   * @param {number} y
   */
  #drawCell(cell, x, y) {
    const square = squareAt({ x, y }, this.flipped) ?? '', figures = this.figuresOn(square);
    const mark = this.#view.marks?.find((m) => m.square === square)?.label ?? '';
    const target = this.#choice.targets?.get(square) ?? '', price = this.#choice.prices?.get(square);
    Object.assign(cell.dataset, { square, mark, target, file: y === 7 ? square[0] : '', rank: x === 0 ? square[1] : '' });
    cell.classList.toggle('occupied', figures.length > 0);
    cell.classList.toggle('movable', Boolean(this.#choice.movable?.has(square)));
    cell.classList.toggle('last', this.#last.some((action) => action.from === square || action.to === square));
    cell.ariaSelected = String(square === this.#choice.selected);
    const contents = figures.map(describe).join('; ');
    cell.ariaLabel = [square, contents || 'empty', mark, TARGET_WORDS[target], price && `costs ${money(price)}`].filter(Boolean).join(', ');
    cell.title = figures.length > 1 || figures[0]?.badges ? contents : '';
    fill(cell, mark && html('span', { class: 'mark' }, mark), Boolean(price) && html('span', { class: 'mark cost' }, money(price ?? 0)));
  }
}

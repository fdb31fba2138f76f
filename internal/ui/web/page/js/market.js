// A market's prices: a chart of the rounds so far, and today's quotes.

/** @import {Prices, Quote} from './types.js' */
import { button, fill, html, pieceIcon, styled, svg } from './dom.js';
import { capital, COLORS, money, signed } from './words.js';

/** The chart's frame, in its own units. */
const WIDTH = 300, HEIGHT = 130, LEFT = 30, TOP = 8, FOOT = 16;

/** @type {Record<string, number>} */
const HUES = { '': 165, pawn: 45, knight: 215, bishop: 285, rook: 15, queen: 335 };

export class Market {
  element = html('section', { class: 'card market', 'aria-label': 'Market' });
  /** The name of the share that is singled out. */
  #followed = '';

  /**
   * @param {Quote[]} quotes
   * @param {Prices[]} history
   */
  show(quotes, history) {
    this.element.hidden = quotes.length === 0;
    if (quotes.length === 0) return;
    /** @param {Quote} quote */
    const follow = ({ name }) => {
      this.#followed = this.#followed === name ? '' : name;
      this.show(quotes, history);
    };
    const columns = [...Map.groupBy(quotes, (quote) => quote.color).values()];
    fill(this.element, html('h2', {}, 'Market'), this.#chart(quotes, history),
      html('div', { class: 'quotes' }, ...columns.map((column) => html('div', {}, ...column.map((quote) => this.#quote(quote, follow))))));
  }

  /**
   * @param {Quote} quote
   * @param {(quote: Quote) => void} follow
   */
  #quote(quote, follow) {
    const { name, title, price, change, held, color, role } = quote;
    const holders = COLORS.map((holder, i) => ({ holder, n: held[i] })).filter(({ n }) => n > 0);
    const words = [`${title} (${name}) at ${money(price)}`, ...(change ? [`${signed(change)} at the close`] : []),
      ...holders.map(({ holder, n }) => `${capital(holder)} holds ${n}`)].join(', ');
    return styled(button({ 'data-key': name, 'aria-pressed': name === this.#followed, 'aria-label': words, title: words, onclick: () => follow(quote) },
      html('i', { class: `swatch ${color}` }), pieceIcon(quote), html('b', {}, money(price)),
      change !== 0 && html('small', { class: change > 0 ? 'up' : 'down' }, signed(change)),
      ...holders.map(({ holder, n }) => html('span', { class: `token ${holder}` }, String(n)))), { hue: HUES[role] ?? 0 });
  }

  /**
   * @param {Quote[]} quotes
   * @param {Prices[]} history
   */
  #chart(quotes, history) {
    const rounds = history.length > 1 ? history : [history[0], history[0]];
    const all = rounds.flatMap(({ prices }) => prices), least = Math.min(...all), most = Math.max(...all);
    const step = 25 * Math.max(1, Math.ceil((most - least) / 100));
    const low = Math.max(0, (Math.ceil(least / step) - 1) * step), high = (Math.floor(most / step) + 1) * step;
    /** @type {(i: number) => number} */
    const x = (i) => LEFT + (i * (WIDTH - LEFT - 4)) / (rounds.length - 1);
    /** @type {(price: number) => number} */
    const y = (price) => TOP + ((high - price) * (HEIGHT - TOP - FOOT)) / (high - low);
    const levels = Array.from({ length: (high - low) / step + 1 }, (_, i) => low + i * step);
    const first = rounds[0].round, last = rounds[rounds.length - 1].round;
    return svg('svg', { class: 'chart', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': `Share prices from round ${first} to ${last}` },
      ...levels.flatMap((price) => [svg('line', { x1: LEFT, x2: WIDTH, y1: y(price), y2: y(price) }), svg('text', { x: 0, y: y(price) + 3 }, money(price))]),
      svg('text', { x: LEFT, y: HEIGHT - 2 }, `Round ${first}`),
      last > first && svg('text', { x: WIDTH, y: HEIGHT - 2, 'text-anchor': 'end' }, String(last)),
      ...quotes.map(({ name, title, color, role }, share) => styled(svg('polyline', {
        class: `${color} ${this.#followed && (name === this.#followed ? 'followed' : 'dim')}`,
        points: rounds.map(({ prices }, i) => `${x(i)},${y(prices[share])}`).join(' '),
      }, svg('title', {}, title)), { hue: HUES[role] ?? 0 })));
  }
}

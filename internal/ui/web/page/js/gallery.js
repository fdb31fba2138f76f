// The first screen: the saved games, and all the games that can be played.

/** @import {Saved, Variant, Visit} from './types.js' */
import * as api from './api.js';
import { Board } from './board.js';
import { button, confirm, fill, html, iconButton } from './dom.js';
import { address, capital } from './words.js';

/**
 * @param {Variant[]} variants
 * @param {string} name With none, the first.
 */
export function findVariant(variants, name) {
  const variant = name ? variants.find((v) => v.name === name) : variants[0];
  if (!variant) throw new Error(`there is no game called “${name}”`);
  return variant;
}

/** @param {Variant} variant */
const variantCard = ({ name, title, summary, credit, scene }) =>
  html('li', {}, html('a', { class: 'card', href: address('new', name) }, new Board({ picture: true }).show(scene).element,
    html('div', {}, html('h3', {}, title), html('p', {}, `${capital(summary)}.`), html('p', { class: 'faint' }, capital(credit)))));

/**
 * @param {Saved} saved
 * @param {Variant[]} variants
 * @param {() => void} remove
 */
function savedCard({ id, game, players, verdict, view, changed, fault }, variants, remove) {
  const when = html('p', { class: 'faint' }, new Date(changed).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' }));
  const title = fault ? 'Cannot be opened' : findVariant(variants, game).title;
  const body = fault ? html('div', { class: 'broken' }, html('h3', {}, title), html('p', {}, capital(fault)), when)
    : html('a', { href: address('game', id) }, new Board({ picture: true }).show(view).element, html('div', {},
      html('h3', {}, title), html('p', {}, players.map((player) => player.name).join(' – ')),
      html('p', {}, verdict || `Round ${view.round}, ${capital(view.player)} to play`), when));
  return html('li', { class: 'card' }, body,
    iconButton('trash', `Delete ${title}`, { onclick: () => confirm('Delete this game for good?', 'Delete', remove) }));
}

/**
 * Fills a section with the saved games, as many as are wanted or as fill the last page of them.
 * @param {HTMLElement} section
 * @param {Variant[]} variants
 * @param {number} wanted
 */
async function listSaved(section, variants, wanted) {
  /** @param {unknown} error */
  const complain = (error) => fill(section, html('p', { class: 'notice refusal', role: 'alert' }, capital(api.messageOf(error))));
  try {
    const { games, total } = await api.saved(0);
    for (let page = games; page.length > 0 && games.length < wanted; games.push(...page)) page = (await api.saved(games.length)).games;
    /** @type {(id: string) => Promise<void>} */
    const remove = (id) => api.remove(id).then(() => listSaved(section, variants, games.length - 1), complain);
    section.hidden = total === 0;
    fill(section, html('h2', {}, 'Your games'),
      html('ul', { class: 'saved' }, ...games.map((game) => savedCard(game, variants, () => remove(game.id)))),
      games.length < total && button({ 'data-key': 'more', onclick: () => listSaved(section, variants, games.length + 1) }, `Show more (${total - games.length})`));
  } catch (error) {
    complain(error);
  }
}

/** @param {Visit} visit */
export async function gallery({ variants }) {
  const saved = html('section');
  await listSaved(saved, variants, 0);
  return html('div', { class: 'gallery' },
    html('header', {}, html('h1', {}, 'Chess, and then some'),
      html('p', {}, `${variants.length} games with several moves a turn, pieces that slide off the board, loans, auctions and a stock market. Play the engine or a friend.`)),
    saved,
    html('section', {}, html('h2', {}, 'Start a game'), html('ul', { class: 'variants' }, ...variants.map(variantCard))));
}

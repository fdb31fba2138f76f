// Where squares and directions are on the screen. Lengths are in squares, from the board's top left corner.

import { COMPASS } from './words.js';

/** @typedef {{x: number, y: number}} Point */

const FILES = 'abcdefgh';

/**
 * @param {string} square
 * @param {boolean} flipped
 * @returns {Point} Its top left corner.
 */
export function corner(square, flipped) {
  const x = FILES.indexOf(square[0]), y = 8 - Number(square[1]);
  return flipped ? { x: 7 - x, y: 7 - y } : { x, y };
}

/**
 * @param {string} square
 * @param {boolean} flipped
 * @returns {Point}
 */
export function centre(square, flipped) {
  const { x, y } = corner(square, flipped);
  return { x: x + 0.5, y: y + 0.5 };
}

/**
 * @param {Point} point
 * @param {boolean} flipped
 * @returns {string | undefined} Nothing beyond the edge.
 */
export function squareAt({ x, y }, flipped) {
  if (Math.min(x, y) < 0 || Math.max(x, y) >= 8) return undefined;
  const column = Math.floor(x), row = Math.floor(y);
  return flipped ? FILES[7 - column] + (row + 1) : FILES[column] + (8 - row);
}

/**
 * @param {string} direction
 * @param {boolean} flipped
 * @returns {Point & {angle: number}} One step that way, and its degrees clockwise from straight up.
 */
export function bearing(direction, flipped) {
  const angle = (Object.keys(COMPASS).indexOf(direction) * 45 + (flipped ? 180 : 0)) % 360;
  const radians = (angle * Math.PI) / 180;
  return { x: Math.round(Math.sin(radians)), y: -Math.round(Math.cos(radians)), angle };
}

/**
 * @param {string} square
 * @param {string} direction
 * @returns {string} The last square before the edge, going that way.
 */
export function brink(square, direction) {
  const { x, y } = centre(square, false), way = bearing(direction, false);
  const next = squareAt({ x: x + way.x, y: y + way.y }, false);
  return next ? brink(next, direction) : square;
}

/** Boxes and lines on the sky. */

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {Point & { w: number, h: number }} Box x and y are its centre
 * @typedef {[Point, Point]} Line
 */

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The point that lies this far along a line. @param {Line} line @param {number} far */
export function along([from, to], far) {
  const share = far / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** @param {Box} a @param {Box} b */
export const overlap = (a, b) =>
  Math.abs(a.x - b.x) * 2 < a.w + b.w && Math.abs(a.y - b.y) * 2 < a.h + b.h;

/** The smallest box that holds both. @param {Box} a @param {Box} b @returns {Box} */
export function around(a, b) {
  const left = Math.min(a.x - a.w / 2, b.x - b.w / 2);
  const top = Math.min(a.y - a.h / 2, b.y - b.h / 2);
  const w = Math.max(a.x + a.w / 2, b.x + b.w / 2) - left;
  const h = Math.max(a.y + a.h / 2, b.y + b.h / 2) - top;
  return { x: left + w / 2, y: top + h / 2, w, h };
}

/** Positive on one side of a line, negative on the other. @param {Line} line @param {Point} point */
const side = ({ 0: a, 1: b }, { x, y }) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);

/** Whether two lines cross. Sharing an end is no crossing. @param {Line} a @param {Line} b */
export const cross = (a, b) =>
  side(a, b[0]) * side(a, b[1]) < 0 && side(b, a[0]) * side(b, a[1]) < 0;

/** Whether a line passes through a box. @param {Line} line @param {Box} box */
export function cuts(line, box) {
  const a = line[0];
  const b = line[1];
  const w = Math.abs(b.x - a.x);
  const h = Math.abs(b.y - a.y);
  const span = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, w, h };
  return overlap(span, box) && Math.abs(side(line, box)) * 2 < w * box.h + h * box.w;
}

/** A number from 0 to 1 that looks random, and is always the same for a text. @param {string} text */
export function scatter(text) {
  let hash = 2166136261;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
  return (Math.imul(hash ^ (hash >>> 15), 2246822507) >>> 0) / 2 ** 32;
}

/**
 * Where the stars go. Each takes the best free place near its parent and then never moves, so the
 * sky grows downward and its words keep their size. Labels never overlap; lines avoid them if they can.
 */

import { along, around, cross, cuts, distance, overlap, scatter } from "./geometry.js";

/**
 * @typedef {import("./geometry.js").Point} Point
 * @typedef {import("./geometry.js").Box} Box
 * @typedef {import("./geometry.js").Line} Line
 * @typedef {{ word: string, parent?: string, caption?: string }} Star
 * @typedef {object} Place
 * @property {Star} star
 * @property {Box} dot
 * @property {Box} name holds the word, under its caption
 * @property {Box} target holds both, and takes taps
 * @property {number} heading 1 if its branch is running to the right, -1 if to the left
 * @property {{ line: Line, tag: Box }} [link] from its parent
 */

const DOT = 20;
const MARGIN = 8;
const GRID = 10;
const TAG = { w: 46, h: 16 };
const SHORTEST_LINK = 62;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
];
// How far a star will go from its wished-for place to avoid each fault.
const CUT_LABEL = 130;
const CROSSED_LINE = 70;

/** About how wide a word is in the stars' type. Measuring would tie the sky to a font's arrival. */
export function widthOf(/** @type {string} */ word) {
  const wide = (/** @type {string} */ letter) =>
    "mw".includes(letter) ? 14 : "fijlrt".includes(letter) ? 6.4 : 9.4;
  return [...word].reduce((sum, letter) => sum + wide(letter), 8);
}

/** @param {Star} star @param {number} width of the sky */
const nameSize = ({ word, caption }, width) => ({
  w: Math.min(Math.max(widthOf(word), caption ? 46 : 0), width - 6 * MARGIN),
  h: caption ? 34 : 22,
});

/**
 * A star's own boxes, with its name on one side of it.
 * @param {Point} at @param {{ w: number, h: number }} size @param {number[]} side
 */
function boxesAt({ x, y }, { w, h }, [across, down]) {
  const dot = { x, y, w: DOT, h: DOT };
  const name = { x: x + (across * (DOT + w)) / 2, y: y + (down * (DOT + h)) / 2, w, h };
  const both = around(dot, name);
  return { dot, name, target: { ...both, w: both.w + 4, h: Math.max(both.h, 32) } };
}

/** A link's line, and its label, which on a long one stays near the new star. @param {Line} line */
function linkOn(line) {
  const length = distance(...line);
  return { line, tag: { ...along(line, Math.max(length / 2, length - 60)), ...TAG } };
}

/** Where a star would like to be: onward from its parent, turning at the sky's edge. */
function wish(/** @type {Star} */ star, /** @type {Place} */ parent, /** @type {number} */ width) {
  const { dot, heading, link } = parent;
  const luck = scatter(star.word);
  const x = dot.x + heading * (84 + 22 * luck);
  if (x < 36 || x > width - 36) return { x: dot.x - heading * (30 + 30 * luck), y: dot.y + 70 };
  const fell = link && dot.y - link.line[0].y > 25;
  return { x, y: dot.y + (fell ? -12 + 26 * luck : 44 + 20 * luck) };
}

/** How far down the stars reach. @param {Place[]} places */
export const depthOf = (places) => Math.max(...places.map(({ target }) => target.y + target.h / 2));

/** Every point of the sky and of a free strip below, nearest first. */
function spots(
  /** @type {Point} */ near,
  /** @type {number} */ width,
  /** @type {number} */ depth,
) {
  const found = [];
  for (let y = 2 * GRID; y < depth + 110; y += GRID) {
    for (let x = 2 * GRID; x < width; x += GRID)
      found.push({ x, y, far: distance(near, { x, y }) });
  }
  return found.sort((a, b) => a.far - b.far);
}

/** @template T @param {T[]} items @param {(item: T) => boolean} test */
const count = (items, test) => items.reduce((sum, item) => sum + Number(test(item)), 0);

/** @param {Star} star @param {Place} parent @param {Place[]} places @param {number} width */
function placeNear(star, parent, places, width) {
  const links = places.flatMap(({ link }) => link ?? []);
  const tags = links.map(({ tag }) => tag);
  const taken = [...places.map(({ target }) => target), ...tags];
  const inked = [...places.flatMap(({ dot, name }) => [dot, name]), ...tags];
  const isFree = (/** @type {Box} */ box) =>
    Math.abs(box.x - width / 2) * 2 + box.w <= width - 2 * MARGIN &&
    box.y - box.h / 2 >= MARGIN &&
    !taken.some((other) => overlap(box, other));
  const linesOver = (/** @type {Box} */ box) => count(links, ({ line }) => cuts(line, box));
  const size = nameSize(star, width);
  let best = { cost: Infinity, place: parent };
  for (const spot of spots(wish(star, parent, width), width, depthOf(places))) {
    if (spot.far >= best.cost) break;
    if (distance(spot, parent.dot) < SHORTEST_LINK) continue;
    const link = linkOn([parent.dot, spot]);
    if (!isFree(link.tag)) continue;
    const cut = count(inked, (box) => box !== parent.dot && cuts(link.line, box));
    const crossed = count(links, ({ line }) => cross(line, link.line));
    const linkCost = spot.far + CUT_LABEL * (cut + linesOver(link.tag)) + CROSSED_LINE * crossed;
    if (linkCost >= best.cost) continue;
    const heading = Math.sign(spot.x - parent.dot.x) || parent.heading;
    for (const side of SIDES) {
      const boxes = boxesAt(spot, size, side);
      if (!isFree(boxes.target) || overlap(boxes.target, link.tag)) continue;
      const faults = linesOver(boxes.target) + Number(cuts(link.line, boxes.name));
      // A name ahead of its star would stand in the way of the next link.
      const cost = linkCost + CUT_LABEL * faults + (side[0] === heading ? 12 : 0);
      if (cost < best.cost) best = { cost, place: { star, ...boxes, heading, link } };
    }
  }
  return best.place;
}

/** @param {Star} star @param {number} width @returns {Place} */
function placeFirst(star, width) {
  const size = nameSize(star, width);
  const at = { x: Math.max(size.w / 2 + 2 * MARGIN, width / 7), y: 60 };
  return { star, ...boxesAt(at, size, [0, -1]), heading: 1 };
}

/**
 * A place for each star, parents coming before their children.
 * @param {Star[]} stars @param {number} width
 * @param {Place[]} [earlier] the last answer at this width, to save working it out again
 */
export function placeStars(stars, width, earlier = []) {
  const changed = stars.findIndex(
    (star, index) => JSON.stringify(star) !== JSON.stringify(earlier[index]?.star),
  );
  const places = earlier.slice(0, changed < 0 ? stars.length : changed);
  for (const star of stars.slice(places.length)) {
    const parent = places.find((place) => place.star.word === star.parent);
    places.push(parent ? placeNear(star, parent, places, width) : placeFirst(star, width));
  }
  return places;
}

/** The best free place for one more star. Labels never overlap, and lines avoid them if they can. */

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
 * @property {number} cost how far it falls short of a perfect place
 * @property {{ line: Line, tag: Box }} [link] from its parent
 */

const DOT = 24;
const MARGIN = 8;
const GRID = 12;
// Keeps a crowded sky quick to lay out on a slow phone.
const MOST_TRIED = 100;
const TAG = { w: 46, h: 16 };
const SHORTEST_LINK = 62;
// In radians, near enough: two links from one star that are closer than this look like one.
const NARROW_ANGLE = 0.5;
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
];
// How far a star will go from its wished-for place to avoid each fault.
const CUT_LABEL = 130;
const CROSSED_LINE = 90;
const NARROW_FORK = 70;
const NEAR_STAR = 40;
const BLOCKED_BELOW = 22;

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
  return { dot, name, target: { x: both.x, y: both.y, w: both.w + 4, h: Math.max(both.h, 32) } };
}

/** A link's line, and its label, which on a long one stays near the new star. @param {Line} line */
function linkOn(line) {
  const length = distance(...line);
  const { x, y } = along(line, Math.max(length / 2, length - 60));
  return { line, tag: { x, y, w: TAG.w, h: TAG.h } };
}

/** Where a star would like to be: onward from its parent, turning at the sky's edge. */
function wish(/** @type {Star} */ star, /** @type {Place} */ parent, /** @type {number} */ width) {
  const { dot, heading, link } = parent;
  const luck = scatter(star.word);
  const x = dot.x + heading * (width / 4 + 22 * luck);
  if (x < 36 || x > width - 36) return { x: dot.x - heading * (30 + 30 * luck), y: dot.y + 76 };
  const fell = link && dot.y - link.line[0].y > 25;
  return { x, y: dot.y + (fell ? 4 + 22 * luck : 48 + 20 * luck) };
}

/** How far down the stars reach. @param {Place[]} places */
export const depthOf = (places) => Math.max(...places.map(({ target }) => target.y + target.h / 2));

/**
 * Points of the sky in ever wider rings, without end.
 * @param {Point} centre @param {number} width @returns {Generator<Point & { far: number }>}
 */
function* spots(centre, width) {
  for (let far = 0; ; far += GRID) {
    const steps = Math.max(1, Math.round((2 * Math.PI * far) / GRID));
    for (let step = 0; step < steps; step++) {
      const angle = (2 * Math.PI * step) / steps;
      const x = Math.round(centre.x + far * Math.cos(angle));
      const y = Math.round(centre.y + far * Math.sin(angle));
      if (x > 0 && x < width && y > 0) yield { x, y, far };
    }
  }
}

/** @template T @param {T[]} items @param {(item: T) => boolean} test */
const count = (items, test) => items.reduce((sum, item) => sum + Number(test(item)), 0);

/** @param {Star} star @param {Place} parent @param {Place[]} places @param {number} width */
export function placeNear(star, parent, places, width) {
  const links = places.flatMap(({ link }) => link ?? []);
  const tags = links.map(({ tag }) => tag);
  const taken = [...places.map(({ target }) => target), ...tags];
  const inked = [...places.flatMap(({ dot, name }) => [dot, name]), ...tags];
  const isFree = (/** @type {Box} */ box) =>
    Math.abs(box.x - width / 2) * 2 + box.w <= width - 2 * MARGIN &&
    box.y - box.h / 2 >= MARGIN &&
    !taken.some((other) => overlap(box, other));
  const linesOver = (/** @type {Box} */ box) => count(links, ({ line }) => cuts(line, box));
  const forks = links
    .filter(({ line }) => line[0] === parent.dot)
    .map(({ line }) => along(line, 1));
  if (parent.link) forks.push(along([parent.dot, parent.link.line[0]], 1));
  const size = nameSize(star, width);
  let tried = 0;
  let best = { ...parent, cost: Infinity };
  for (const spot of spots(wish(star, parent, width), width)) {
    if (spot.far >= best.cost || (tried > MOST_TRIED && best.cost < Infinity)) break;
    if (distance(spot, parent.dot) < SHORTEST_LINK) continue;
    if (!isFree({ x: spot.x, y: spot.y, w: DOT, h: DOT })) continue;
    const link = linkOn([parent.dot, spot]);
    if (!isFree(link.tag)) continue;
    tried++;
    const cut = count(inked, (box) => box !== parent.dot && cuts(link.line, box));
    const crossed = count(links, ({ line }) => cross(line, link.line));
    // A star that climbs, or has others just under it, leaves its own branch nowhere to go.
    const below = { x: spot.x, y: spot.y + 55, w: 70, h: 70 };
    const blocked = count(taken, (box) => overlap(below, box));
    const near = count(places, ({ dot }) => distance(dot, spot) < SHORTEST_LINK);
    const hemmed = BLOCKED_BELOW * blocked + NEAR_STAR * near + Math.max(0, parent.dot.y - spot.y);
    const tangled = CUT_LABEL * (cut + linesOver(link.tag)) + CROSSED_LINE * crossed;
    const way = along(link.line, 1);
    const narrow = count(forks, (fork) => distance(fork, way) < NARROW_ANGLE);
    const linkCost = spot.far + hemmed + tangled + NARROW_FORK * narrow;
    if (linkCost >= best.cost) continue;
    const heading = Math.sign(spot.x - parent.dot.x) || parent.heading;
    for (const side of SIDES) {
      const boxes = boxesAt(spot, size, side);
      if (!isFree(boxes.target) || overlap(boxes.target, link.tag)) continue;
      const faults = linesOver(boxes.target) + Number(cuts(link.line, boxes.name));
      // A name ahead of its star, or under it, would stand in the way of the next link.
      const cost = linkCost + CUT_LABEL * faults + (side[0] === heading || side[1] > 0 ? 12 : 0);
      if (cost < best.cost) best = { star, ...boxes, heading, link, cost };
    }
  }
  return best;
}

/** @param {Star} star @param {number} width @returns {Place} */
export function placeFirst(star, width) {
  const size = nameSize(star, width);
  const at = { x: Math.max(size.w / 2 + 2 * MARGIN, width / 7), y: 64 };
  return { star, ...boxesAt(at, size, [0, -1]), heading: 1, cost: 0 };
}

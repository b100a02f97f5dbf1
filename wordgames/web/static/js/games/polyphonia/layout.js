/**
 * Where the stars go. The sky grows downward, so that its words keep their size. Stars stay where
 * they are until a new one can't be fitted in neatly, and then the sky is laid out afresh.
 */

import { placeFirst, placeNear } from "./placing.js";

/** @typedef {import("./placing.js").Star} Star @typedef {import("./placing.js").Place} Place */

// The cost of a place that is worth moving other stars to avoid.
const UNTIDY = 190;

/** @param {Place[]} placed @param {Star[]} stars parents before their children @param {number} width */
function extended(placed, stars, width) {
  const places = [...placed];
  for (const star of stars) {
    const parent = places.find((place) => place.star.word === star.parent);
    places.push(parent ? placeNear(star, parent, places, width) : placeFirst(star, width));
  }
  return places;
}

/**
 * A star and all that hangs from it. Short branches come first, to get the room close to it.
 * @param {Star} star @param {Star[]} stars @returns {Star[]}
 */
function byBranch(star, stars) {
  const children = stars.filter(({ parent }) => parent === star.word);
  const branches = children.map((child) => byBranch(child, stars));
  return [star, ...branches.sort((a, b) => a.length - b.length).flat()];
}

/** @param {Place[]} places */
const untidiness = (places) => places.reduce((sum, { cost }) => sum + cost, 0);

/** @param {Star} a @param {Star} b */
const same = (a, b) => a.word === b.word && a.parent === b.parent && a.caption === b.caption;

/**
 * A place for each star, in the stars' order.
 * @param {Star[]} stars oldest first @param {number} width
 * @param {Place[]} earlier the last answer at this width
 */
export function placeStars(stars, width, earlier) {
  const changed = stars.findIndex((star, at) => !earlier[at] || !same(star, earlier[at].star));
  const kept = earlier.slice(0, changed < 0 ? stars.length : changed);
  const places = extended(kept, stars.slice(kept.length), width);
  if (places.slice(kept.length).every(({ cost }) => cost < UNTIDY)) return places;
  const afresh = extended([], byBranch(stars[0], stars), width);
  if (untidiness(afresh) + UNTIDY / 2 > untidiness(places)) return places;
  return afresh.sort((a, b) => stars.indexOf(a.star) - stars.indexOf(b.star));
}

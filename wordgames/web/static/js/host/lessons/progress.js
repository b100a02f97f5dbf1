/** A live lesson as the room sees it: who is in and how far they are, with no word and no score. */

import { figures } from "../../common/cards.js";
import { el, icon, spoken } from "../../common/dom.js";

/** @import { Progress } from "../types.js" */

/** @type {Record<string, [words: string, picture: string | null]>} */
const MARKS = {
  new: ["not begun", null],
  playing: ["playing", "ring"],
  // Whether it was solved is the player's own business until the lesson ends.
  solved: ["done", "check"],
  ended: ["done", "check"],
};
// The sizes that names are tried at, in rem.
const SEAT_SIZES = [1.3, 1.2, 1.1, 1, 0.92, 0.85, 0.78, 0.7];

/** @param {Progress["puzzles"][number]} puzzle @param {number} joined */
function puzzleBar(puzzle, joined) {
  const { number, game, title, playing, done } = puzzle;
  const [finished, busy] = [done, playing].map((count) => {
    const part = el("span");
    part.style.width = `${(100 * count) / Math.max(joined, 1)}%`;
    return part;
  });
  return el(
    "li",
    { "data-game": game },
    el("strong", {}, `${number}. ${title}`),
    el("span", { class: "muted" }, ` ${playing} playing · ${done} done`),
    el("div", { class: "bar" }, finished, busy),
  );
}

/** @param {Progress["puzzles"]} puzzles @param {number} joined */
export const puzzleBars = (puzzles, joined) =>
  el(
    "ol",
    { class: "plain bars" },
    puzzles.map((puzzle) => puzzleBar(puzzle, joined)),
  );

/** @param {Progress["players"]} players @param {{ game: string }[]} puzzles none, to show only who is in */
export function seats(players, puzzles) {
  /** @param {string} mark @param {number} index */
  const dot = (mark, index) => {
    const [words, picture] = MARKS[mark];
    const looks = { class: "dot", "data-mark": words, "data-game": puzzles[index].game };
    return el("span", looks, picture && icon(picture), spoken(` Puzzle ${index + 1} ${words}.`));
  };
  const seat = (/** @type {Progress["players"][number]} */ { name, joined, marks }) =>
    el(
      "li",
      { class: joined ? "seat" : "seat empty" },
      el("bdi", {}, name),
      joined
        ? el("span", { class: "dots" }, marks.slice(0, puzzles.length).map(dot))
        : spoken(" has not joined"),
    );
  if (!players.length) return el("p", { class: "muted center" }, "Names appear here as they join.");
  return el("ul", { class: "plain seats", "aria-label": "Players" }, players.map(seat));
}

/** Make the names as large as they can be with all on the screen, which nobody scrolls. @param {HTMLElement} place */
export function fitSeats(place) {
  const list = place.querySelector(".seats");
  if (!(list instanceof HTMLElement)) return;
  const fitsAt = (/** @type {number} */ size) => {
    list.style.setProperty("--fitted", `${size}rem`);
    return list.getBoundingClientRect().bottom + scrollY <= innerHeight - 16;
  };
  SEAT_SIZES.some(fitsAt);
}

/** @param {Progress} run */
export const headcount = ({ joined, finished }) =>
  figures([
    ["Joined", joined],
    ["Finished", finished],
  ]);

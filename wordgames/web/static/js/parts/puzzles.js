/** A day's puzzles as links that say how each stands, for the front page and the Archive. */

import { notices } from "../common/cards.js";
import { byId, el, fill, icon, spoken, url } from "../common/dom.js";
import { plural } from "../common/format.js";
import { gameNamed } from "../common/games.js";

/**
 * @typedef {object} Puzzle
 * @property {string} game
 * @property {string} title
 * @property {string} level
 * @property {"new" | "playing" | "won" | "lost" | "over"} status
 * @property {boolean} solved
 * @property {boolean} [secured] whether it would be solved if left as it stands
 * @property {number | null} score
 */

/** @param {Puzzle} puzzle */
export const hasEnded = ({ status }) => status !== "new" && status !== "playing";

/** @param {Puzzle} puzzle */
function standing({ game, status, solved, secured, score }) {
  if (status === "new") return el("span", { class: "button small primary" }, "Play");
  if (status === "playing") {
    const soFar = secured && el("span", { class: "small muted" }, plural(score ?? 0, "point"));
    return [soFar, el("span", { class: "button small" }, "Resume")];
  }
  if (status === "lost") return el("span", { class: "chip unsolved" }, icon("close"), "Not solved");
  if (gameNamed(game).on_lists) {
    const look = { class: solved ? "chip" : "chip unsolved" };
    return el("span", look, solved && icon("check"), solved ? "Done" : "Not finished");
  }
  const words = gameNamed(game).lower_is_better
    ? `Solved in ${score}`
    : plural(score ?? 0, "point");
  return el("span", { class: solved ? "chip" : "chip unsolved" }, solved && icon("check"), words);
}

/**
 * The address of one of a day's puzzles. Only a game with several needs the level.
 * @param {Puzzle} puzzle @param {Puzzle[]} all that day's @param {string} [date] if not today
 */
export function addressOf({ game, level }, all, date) {
  const several = all.filter((other) => other.game === game).length > 1;
  return url(`/${game}`, { level: several && level, date });
}

/**
 * @param {Puzzle} puzzle @param {string} name
 * @param {string | null} href null if this player may not open it
 * @param {string} [whyNot] what to show in that case
 */
export function puzzleRow(puzzle, name, href, whyNot = "Members only") {
  const game = !name.includes(puzzle.title) && spoken(`${puzzle.title}: `);
  const label = el("span", { class: "name" }, game, name);
  if (href) return el("a", { class: "puzzle", href }, label, standing(puzzle));
  const locked = el("span", { class: "chip unsolved" }, icon("lock"), whyNot);
  return el("p", { class: "puzzle" }, label, locked);
}

/** Say which records could not be read. @param {string[]} warnings */
export function showWarnings(warnings) {
  fill(byId("warnings"), notices(warnings)).hidden = !warnings.length;
}

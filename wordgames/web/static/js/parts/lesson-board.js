/** A lesson's board, for its players and its host. */

import { note, table } from "../common/cards.js";
import { el, spoken } from "../common/dom.js";
import { playerName } from "../common/format.js";
import { gameNamed } from "../common/games.js";

/**
 * @typedef {{ status: string, solved: boolean, score: number | null }} Outcome
 * @typedef {{ rank: number, name: string, you?: boolean, results: Outcome[] }} Row
 */

/** @param {Outcome} outcome */
function cell({ status, solved, score }) {
  if (solved) return score;
  if (status === "playing") return el("span", { class: "muted small" }, "playing");
  return [el("span", { "aria-hidden": true }, "–"), spoken("Not solved")];
}

/** @param {{ game: string }[]} puzzles @param {Row[]} rows */
export function lessonBoard(puzzles, rows) {
  if (!rows.length) return note("Nobody has played it.");
  /** Leave out the learning of a list, which is never ranked. @template T @param {T[]} each */
  const ranked = (each) => each.filter((_, index) => !gameNamed(puzzles[index].game).on_lists);
  if (!ranked(puzzles).length) return null;
  const board = table(
    "The lesson’s board",
    ["No.", "Player", ...ranked(puzzles).map(({ game }) => `#${gameNamed(game).short_title}`)],
    rows.map((row) => [row.rank, playerName(row), ...ranked(row.results).map(cell)]),
    (index) => Boolean(rows[index].you),
  );
  return el("div", { class: "lesson-board" }, board);
}

/** Puzzles on paper: a pupil's sheet for each game, and the answer key. */

import { el } from "../../common/dom.js";
import { plural, puzzleName } from "../../common/format.js";
import { parInWords, partOfEachGame } from "../../common/games.js";
import { answerOf } from "../../parts/answer.js";
import { blank, page } from "../printing.js";

/** @typedef {import("../types.js").Named & { number: number, par: number | null, hard: boolean, seconds: number | null, sheet: object, key: object }} Sheet */

/**
 * What a game's paper.js exports.
 * @typedef {object} PaperPart
 * @property {(sheet: object, optionTicked: boolean, modes: { hard: boolean, seconds: number | null }) => import("../../common/dom.js").Leaf[]} sheet the pupil's side
 * @property {(key: object) => HTMLElement} [keyNote] goes under the answer in the key
 * @property {string} [OPTION] the label of a tick box that changes the sheet
 */

/** @type {Record<string, PaperPart>} */
const PARTS = await partOfEachGame("paper");

/** A sheet’s number, game, level and mode. @param {Sheet} puzzle */
const titleOf = (puzzle) =>
  [
    `${puzzle.number}. ${puzzleName(puzzle)}`,
    puzzle.hard && "Hard mode",
    puzzle.seconds && `Blitz, ${plural(puzzle.seconds, "second")}`,
  ]
    .filter(Boolean)
    .join(" · ");

/** The label of a game's tick box on the page of sheets, if it has one. @param {string} game */
export const optionOf = (game) => PARTS[game].OPTION;

/** @param {string} title @param {Sheet} puzzle @param {boolean} optionTicked */
export const pupilsSheet = (title, puzzle, optionTicked) =>
  page(
    title,
    titleOf(puzzle),
    blank("Name"),
    PARTS[puzzle.game].sheet(puzzle.sheet, optionTicked, puzzle),
    el(
      "footer",
      {},
      el("p", {}, puzzle.par != null && parInWords(puzzle.game, puzzle.par)),
      blank("Score"),
    ),
  );

/** @param {string} title @param {Sheet[]} puzzles */
export function answerKey(title, puzzles) {
  const answers = puzzles.map((puzzle) =>
    el(
      "li",
      { class: "stack" },
      el(
        "h3",
        {},
        titleOf(puzzle),
        puzzle.par != null && ` · ${parInWords(puzzle.game, puzzle.par)}`,
      ),
      answerOf(puzzle.game, { ...puzzle.sheet, ...puzzle.key }),
      PARTS[puzzle.game].keyNote?.(puzzle.key) ??
        el("p", { class: "muted" }, "Other answers may be just as good: you are the judge."),
    ),
  );
  const key = page(title, "Answer key", null, el("ol", { class: "plain stack answers" }, answers));
  key.id = "key";
  return key;
}

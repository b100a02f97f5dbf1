/** A puzzle's solution, as the Archive, the host's pages, the projector and the answer key show it. */

import { el } from "../common/dom.js";
import { partOfEachGame } from "../common/games.js";

/**
 * What a game's answer.js exports.
 * @typedef {object} AnswerPart
 * @property {(solution: object) => import("../common/dom.js").Child} answer
 * @property {(solution: object) => string | undefined} [footnote] goes beside the par in the Archive
 */

/** @type {Record<string, AnswerPart>} */
const PARTS = await partOfEachGame("answer");

/** @param {string} game @param {object} solution */
export const answerOf = (game, solution) =>
  el("div", { class: "stack answer", "data-game": game }, PARTS[game].answer(solution));

/** @param {string} game @param {object} solution */
export const footnoteOf = (game, solution) => PARTS[game].footnote?.(solution);

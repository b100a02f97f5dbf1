/** TrimTram's verdict and review. */

import { card, figures } from "../../common/cards.js";
import { definable } from "../../common/definable.js";
import { el, spoken } from "../../common/dom.js";
import { capital, plural } from "../../common/format.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {object} Step
 * @property {string} text
 * @property {number} points
 * @property {number} left
 * @property {string[]} likeliest
 * @property {string} solver_text
 * @property {boolean} agreed
 * @property {number | null} draw_gain
 */

const KEY = "Under each move: the solver’s choice in your place, and the words then likeliest.";

/** @param {View} view */
function headline({ status, stopped, guesses }) {
  if (status === "won") return guesses.length === 1 ? "Solved first time!" : "Solved!";
  return stopped === "closed" ? "The lesson has ended" : "Not this time";
}

/** @param {View} view */
export function verdict(view) {
  const { answer, theme, score, hand, guesses, hints } = view;
  const word = el(
    "strong",
    { class: "answer" },
    answer && definable(answer, undefined, answer.toUpperCase()),
  );
  return {
    headline: headline(view),
    detail: [
      answer && el("p", {}, "The word was ", word, theme && `, from ${capital(theme)}`, "."),
      figures([
        ["Score", score],
        ["Draws", hand.length],
        ["Guesses", guesses.length],
        ["Hints", hints.length],
      ]),
    ],
  };
}

/** @param {Step} step @param {number} index @param {Step[]} steps */
function stepItem({ text, points, left, likeliest, solver_text, agreed, draw_gain }, index, steps) {
  const fitting =
    left === steps[index - 1]?.left ? "" : ` · ${plural(left, "word fits", "words fit")}`;
  const standing = plural(points, "point") + fitting;
  return el(
    "li",
    {},
    el("p", { class: "row spread" }, el("strong", {}, text), el("span", {}, standing)),
    el(
      "p",
      { class: "row spread muted" },
      el("span", {}, agreed ? "The solver agrees" : `Solver: ${solver_text}`),
      left > 1 &&
        el(
          "em",
          {},
          spoken("Likeliest: "),
          likeliest.map((word, place) => [place > 0 && ", ", definable(word)]),
        ),
    ),
    draw_gain !== null &&
      el(
        "p",
        { class: "muted" },
        `Drawing first was worth about ${plural(Math.round(draw_gain), "point")} more.`,
      ),
  );
}

/** @param {{ summary: string, steps: Step[] }} review @param {View} view */
export function review({ summary, steps }, view) {
  return card(
    "Your round, move by move",
    el("p", {}, summary),
    steps.length > 0 && [
      el("ol", { class: "plain steps" }, steps.map(stepItem)),
      el("p", { class: "small muted" }, KEY),
    ],
    view.decoys &&
      el("p", { class: "small muted" }, `Decoys: ${[...view.decoys.toUpperCase()].join(" ")}`),
  );
}

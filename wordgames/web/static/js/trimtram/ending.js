/** TrimTram's verdict and review. */

import { todaysPlayers } from "../boards.js";
import { el, figures, table } from "../dom.js";
import { capital } from "../format.js";

/**
 * @typedef {import("./tiles.js").View} View
 * @typedef {object} Step
 * @property {string} text
 * @property {number} points
 * @property {number} left
 * @property {string[]} likeliest
 * @property {string} solver_text
 * @property {boolean} agreed
 */

/** @param {View} view */
function headline({ status, stopped, guesses }) {
  if (status === "won") return guesses.length === 1 ? "Solved first time!" : "Solved!";
  return stopped === "closed" ? "The lesson has ended" : "Not this time";
}

/** @param {View} view */
export function verdict(view) {
  const { answer, theme, score, hand, guesses, hints } = view;
  const word = el("strong", { class: "answer" }, answer?.toUpperCase());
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

/** @param {Step} step */
function stepRow({ text, points, left, likeliest, solver_text, agreed }) {
  const aside = (/** @type {string} */ words) => el("div", { class: "small muted" }, words);
  return [
    [
      el("strong", {}, text),
      aside(agreed ? "The solver agrees" : `Solver: ${solver_text}`),
      left > 1 && aside(`Likeliest: ${likeliest.join(", ")}`),
    ],
    points,
    left.toLocaleString("en"),
  ];
}

/** @param {{ summary: string, steps: Step[] }} review @param {View} view */
export async function review({ summary, steps }, view) {
  const headings = ["Move", "#Points", "#Words left"];
  return [
    el(
      "section",
      { class: "card stack" },
      el("h3", {}, "Your round, move by move"),
      el("p", {}, summary),
      steps.length > 0 && table("Your moves", headings, steps.map(stepRow)),
      view.decoys &&
        el("p", { class: "small muted" }, `Decoys: ${[...view.decoys.toUpperCase()].join(" ")}`),
    ),
    view.origin === "daily" && (await todaysPlayers(view.game, view.level)),
  ];
}

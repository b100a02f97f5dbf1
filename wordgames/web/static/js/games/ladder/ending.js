/** The Ladder's verdict and review. */

import { card, figures } from "../../common/cards.js";
import { definable } from "../../common/definable.js";
import { el } from "../../common/dom.js";
import { capital, minutes, plural } from "../../common/format.js";
import { whoIsPlaying } from "../../common/player.js";
import { levelBoards } from "../../parts/boards.js";
import { endlessLink } from "../../round/frame.js";
import { wordTile } from "./rungs.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {object} Review
 * @property {string} summary
 * @property {string} word
 * @property {number} par
 * @property {string[]} missed
 * @property {string[]} late
 * @property {import("./view.js").Rung[]} best
 */

/** @param {string[]} words @param {string} [seed] */
const wordList = (words, seed) =>
  el(
    "ul",
    { class: "plain words" },
    words.map((word) => el("li", { class: "word" }, el("strong", {}, definable(word, seed)))),
  );

/** @param {View} view */
export function verdict({ stopped, score, orders, metrics }) {
  const lead = { timeup: "Time’s up: ", closed: "The lesson has ended: " }[String(stopped)] ?? "";
  return {
    headline: lead + plural(score, "point"),
    detail:
      metrics &&
      figures([
        ["Words", metrics.words],
        ["First order", orders[0]],
        ["Accuracy", metrics.accuracy === null ? "–" : `${Math.round(metrics.accuracy * 100)}%`],
        ["Time", minutes(metrics.seconds)],
      ]),
  };
}

/** @param {Review} review @param {View} view */
function metricsCard({ summary, late }, { metrics }) {
  if (!metrics) return null;
  return card(
    "Your climb",
    el(
      "p",
      {},
      summary,
      metrics.longest && [" Your longest word was ", el("strong", {}, metrics.longest), "."],
    ),
    figures([
      ["Misses", metrics.misses - metrics.retries],
      ["Promotions", metrics.promotions],
      ["Looser", metrics.looser],
      ["Mean length", metrics.mean_length ?? "–"],
    ]),
    late.length > 0 && [
      el("p", {}, "These tries would land on your final ladder:"),
      wordList(late),
    ],
  );
}

/** @param {Review} review */
function wordsCard({ word, missed, best, par }) {
  const tiles = best.map((rung) => wordTile(rung, best));
  return card(
    "First-order words you missed",
    missed.length
      ? wordList(missed, word)
      : el("p", {}, "None. You found all that the game would suggest."),
    best.length > 0 &&
      el(
        "details",
        {},
        el("summary", {}, `A par round: ${plural(par, "point")}`),
        el("ul", { class: "plain words" }, tiles),
      ),
  );
}

/** @param {View} view */
async function tiersCard(view) {
  const { can, levels } = await whoIsPlaying();
  const links = levels.ladder.map((tier) => endlessLink(view, tier, capital(tier)));
  return can.endless && card("Another seed", el("div", { class: "row tiers" }, links));
}

/** @param {Review} review @param {View} view */
export const review = (review, view) => [metricsCard(review, view), wordsCard(review)];

/** @param {View} view */
export const appealTargets = ({ word, board, points }) => ({
  label: "It means the same as",
  // Nothing can land below the last order.
  words: [word, ...board.filter(({ order }) => order < points.length).map((rung) => rung.word)],
});

/** @param {View} view */
export const afterword = (view) =>
  Promise.all([view.origin !== "lesson" && levelBoards(view.game, view.level), tiersCard(view)]);

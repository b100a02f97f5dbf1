/** The Ladder's verdict and review. */

import { tierBoards, todaysPlayers } from "../boards.js";
import { el, figures } from "../dom.js";
import { capital, minutes, plural } from "../format.js";
import { whoIsPlaying } from "../player.js";
import { endlessLink } from "../result.js";
import { wordTile } from "./rungs.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {object} Review
 * @property {string} summary
 * @property {number} par
 * @property {string[]} missed
 * @property {string[]} late
 * @property {import("./view.js").Rung[]} best
 */

/** @param {string} title @param {import("../dom.js").Child[]} children */
const card = (title, ...children) =>
  el("section", { class: "card stack" }, el("h3", {}, title), ...children);

/** @param {string[]} words */
const wordList = (words) =>
  el(
    "ul",
    { class: "plain words" },
    words.map((word) => el("li", { class: "word" }, el("strong", {}, word))),
  );

/** @param {View} view */
export function verdict({ stopped, score, par, metrics }) {
  const lead = { timeup: "Time’s up: ", closed: "The lesson has ended: " }[String(stopped)] ?? "";
  return {
    headline: lead + plural(score, "point"),
    detail:
      metrics &&
      figures([
        ["Par", par],
        ["Words", metrics.words],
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
      ["Misses", metrics.misses],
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
function wordsCard({ missed, best, par }) {
  const tiles = best.map((rung) => wordTile(rung, best));
  return card(
    "First-order words you missed",
    missed.length
      ? wordList(missed)
      : el("p", {}, "None. You found all that the game would suggest."),
    best.length > 0 &&
      el(
        "details",
        {},
        el("summary", {}, `A best round: ${plural(par, "point")}`),
        el("ul", { class: "plain words" }, tiles),
      ),
  );
}

async function tiersCard() {
  const { can, levels } = await whoIsPlaying();
  const links = levels.ladder.map((tier) => endlessLink("ladder", tier, capital(tier)));
  return can.endless && card("Another seed", el("div", { class: "row tiers" }, links));
}

/** @param {Review} review @param {View} view */
export async function review(review, view) {
  const [players, boards, tiers] = await Promise.all([
    view.origin === "daily" && todaysPlayers(view.game, view.level),
    view.origin === "lesson" ? [] : tierBoards(view.level),
    tiersCard(),
  ]);
  return [metricsCard(review, view), wordsCard(review), players, ...boards, tiers];
}

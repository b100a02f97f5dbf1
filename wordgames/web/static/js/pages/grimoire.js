/** The Grimoire: a game's figures, charts and badges. */

import { get } from "../common/api.js";
import { card, figures, note } from "../common/cards.js";
import { byId, el, fill, icon, spoken, url } from "../common/dom.js";
import { capital } from "../common/format.js";
import { gameNamed } from "../common/games.js";
import { fail } from "../common/notify.js";
import { gameTabs } from "../parts/game-tabs.js";
import { showWarnings } from "../parts/puzzles.js";

/**
 * @typedef {{ title: string, bars: { label: string, count: number }[] }} Chart
 * @typedef {{ name: string, description: string, earned: boolean }} Badge
 * @typedef {object} Chapter
 * @property {string} game
 * @property {string} title
 * @property {number} played
 * @property {number | null} win_rate
 * @property {{ current: number, best: number }} streak
 * @property {number | null} best
 * @property {number | null} mean
 * @property {Chart[]} charts
 * @property {Badge[]} badges
 */

/** A list of labelled counts, which the bars only illustrate. @param {Chart} chart */
function chartCard({ title, bars }) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  const rows = bars.flatMap(({ label, count }) => {
    const bar = el("span", { class: "bar" });
    bar.style.setProperty("--share", String(count / most));
    return [
      el("dt", {}, capital(label)),
      el("dd", { class: count ? null : "muted" }, count > 0 && bar, count),
    ];
  });
  const empty = bars.every(({ count }) => !count);
  return card(title, empty ? note("None yet.") : el("dl", { class: "chart" }, rows));
}

/** @param {Badge} badge */
function badgeItem({ name, description, earned }) {
  return el(
    "li",
    { class: earned ? "badge earned" : "badge" },
    el("span", { class: "seal" }, icon(earned ? "star" : "lock")),
    el("p", {}, el("strong", {}, name), spoken(earned ? "Earned. " : "Not yet. "), description),
  );
}

/** @param {Chapter} chapter */
function showChapter({ game, title, played, win_rate, streak, best, mean, charts, badges }) {
  const earned = badges.filter((badge) => badge.earned);
  const ranked = !gameNamed(game).on_lists;
  /** @type {[string, string | number][]} */
  const ofDailies = [
    ["Win rate", win_rate === null ? "–" : `${Math.round(win_rate * 100)}%`],
    ["Streak", streak.current],
    ["Best streak", streak.best],
  ];
  const invitation = el(
    "a",
    { href: url(`/${game}`) },
    ranked ? "Play today’s puzzle" : "Try a list",
  );
  fill(
    byId("chapter"),
    el(
      "section",
      { class: "card stack summary" },
      el("h2", {}, icon(game), title),
      figures([
        ["Played", played],
        ...(ranked ? ofDailies : []),
        ["Best score", best ?? "–"],
        ["Mean score", mean ?? "–"],
      ]),
      !played && el("p", { class: "center" }, "This chapter is still blank. ", invitation, "."),
    ),
    played > 0 && el("div", { class: "grid" }, charts.map(chartCard)),
    card(
      `Badges: ${earned.length} of ${badges.length}`,
      el(
        "ul",
        { class: "plain badges" },
        [...earned, ...badges.filter((badge) => !badge.earned)].map(badgeItem),
      ),
    ),
  );
}

get("/api/stats", { whole: 1 })
  .then(({ games, warnings }) => {
    showWarnings(warnings);
    gameTabs(games, showChapter);
  })
  .catch(fail);

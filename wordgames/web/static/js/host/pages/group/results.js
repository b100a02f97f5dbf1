/** The results table, by player and date or by player and a lesson's puzzle, and its CSV. */

import { note, notices, table } from "../../../common/cards.js";
import { el, icon, spoken, url } from "../../../common/dom.js";
import { capital, usesSemicolons } from "../../../common/format.js";
import { action, check, field, select } from "../../../common/forms.js";
import { bandLabel, GAMES, gameNamed } from "../../../common/games.js";
import { messageOf, toast } from "../../../common/notify.js";
import { redraw, watch } from "../../../common/poll.js";
import { asked, at, groupUrl, host } from "../../calls.js";
import { groupPage } from "../../frame.js";
import { link, row, shortDate, stack } from "../../parts.js";

/**
 * @typedef {{ player: string, date: string, source: string, band: string, lesson: string | null, puzzle: number | null, game: string, level: string, result: string, score: number | null, late: boolean }} Row
 * @typedef {{ from: string, to: string, earlier: string | null, later: string | null, dates: string[], players: { id: string, name: string, removed: boolean }[], rows: Row[], warnings: string[] }} Page
 * @typedef {[heading: string, holds: (row: Row) => boolean]} Column
 */

const POLL_MS = 10000;

/** @param {Row} round @param {boolean} withBand */
function outcome({ game, level, band, source, lesson, result, score, late }, withBand) {
  const age = bandLabel(band);
  const { title } = gameNamed(game);
  const what = [title, capital(level), age, lesson].filter(Boolean).join(", ");
  const solved = result === "solved";
  return el(
    "span",
    { class: solved ? "chip" : "chip unsolved", "data-game": game, title: `${what}: ${result}` },
    icon(game),
    spoken(`${[title, lesson].filter(Boolean).join(", ")}: `),
    [
      withBand && age,
      capital(level),
      source === "replay" && "replay",
      score,
      !solved && result,
      late && "late",
    ]
      .filter((part) => part || part === 0)
      .join(" · "),
  );
}

/** @param {Row[]} rows @returns {Column[]} */
const byPuzzle = (rows) =>
  [...new Map(rows.map(({ puzzle, game }) => [puzzle ?? 0, game]))]
    .sort(([a], [b]) => a - b)
    .map(([number, game]) => [`${number}. ${gameNamed(game).title}`, (r) => r.puzzle === number]);

/** Latest first, and only dates with a round, so that a phone shows what matters. @param {Row[]} rows @returns {Column[]} */
const byDate = (rows) =>
  [...new Set(rows.map(({ date }) => date))]
    .sort()
    .reverse()
    .map((date) => [shortDate(date), (r) => r.date === date]);

/** @param {Page} page @param {boolean} ofLesson */
function resultsTable({ players, rows }, ofLesson) {
  if (!rows.length) return [note("No rounds were played.")];
  const columns = ofLesson ? byPuzzle(rows) : byDate(rows);
  // Scores from different age bands are of different puzzles.
  const mixed = new Set(rows.map(({ band }) => band)).size > 1;
  const lines = players.map(({ id, name, removed }) => {
    const own = rows.filter(({ player }) => player === id);
    const cells = columns.map(([, holds]) =>
      row(own.filter(holds).map((each) => outcome(each, mixed))),
    );
    return [
      el(
        "span",
        {},
        el("strong", {}, name),
        removed && el("small", { class: "muted" }, " (removed)"),
      ),
      ...cells,
    ];
  });
  const key = GAMES.map(({ name: game, title }) =>
    el("span", { class: "chip", "data-game": game }, icon(game), title),
  );
  const lowIsGood = GAMES.filter((game) => game.lower_is_better).map(({ title }) => title);
  const caution = `In ${new Intl.ListFormat("en-GB").format(lowIsGood)}, lower is better.`;
  return [
    table("Results", ["Player", ...columns.map(([heading]) => heading)], lines),
    row(key, lowIsGood.length > 0 && el("span", { class: "muted small" }, caution)),
  ];
}

groupPage(async (group) => {
  /** @type {[{ runs: import("../../types.js").ListedRun[] }, { homework: import("./homework.js").Homework[] }]} */
  const [{ runs }, { homework }] = await Promise.all([
    host.get(at(group, "/runs")),
    host.get(at(group, "/homework")),
  ]);
  /** @type {[string, string][]} */
  const lessons = runs.map(({ id, title, date }) => [id, `${title} · ${shortDate(date)}`]);
  for (const { id, title, due, state } of homework) {
    if (state !== "waiting") lessons.push([id, `${title} · homework due ${shortDate(due)}`]);
  }
  const lesson = select([["", "Everything, by date"], ...lessons], asked("lesson"));
  const semicolons = check("With semicolons", usesSemicolons());
  const download = link("Download CSV", "", "primary");
  const place = el("div", { class: "card stack", id: "results" });
  /** @type {string | null} */
  let to = null;

  const aim = () => {
    const query = { lesson: lesson.value, semicolons: semicolons.box.checked };
    download.href = url(`/api/host${at(group, "/results.csv")}`, query);
  };
  /** @param {string | null} end @param {string} picture @param {string} words */
  const turn = (end, picture, words) => {
    const go = () => {
      to = end;
      return watching.refresh();
    };
    const looks = { class: "button round", "aria-label": words, "data-key": picture };
    return action(icon(picture), go, { ...looks, disabled: !end });
  };
  /** @param {Page & { ofLesson: boolean }} page */
  const draw = (page) =>
    redraw(
      place,
      !page.ofLesson &&
        el(
          "div",
          { class: "pager" },
          turn(page.earlier, "left", "Earlier"),
          el("h2", {}, `${shortDate(page.from)} to ${shortDate(page.to)}`),
          turn(page.later, "right", "Later"),
        ),
      notices(page.warnings),
      resultsTable(page, page.ofLesson),
    );
  const load = async () => {
    const query = { to, lesson: lesson.value };
    return { ...(await host.get(at(group, "/results"), query)), ofLesson: Boolean(query.lesson) };
  };
  /** @type {import("../../../common/poll.js").Watch} */
  const watching = await watch(load, draw, POLL_MS);
  lesson.addEventListener("change", () => {
    aim();
    history.replaceState(null, "", groupUrl(group, "results", { lesson: lesson.value }));
    watching.refresh().catch((error) => toast(messageOf(error)));
  });
  semicolons.box.addEventListener("change", aim);
  aim();
  const tools = [field("Show", lesson), row(download, semicolons.label)];
  return [stack(el("div", { class: "row spread tools" }, tools), place)];
});

/** The Archive: a month's calendar, and the chosen day's puzzles and solutions. */

import { get } from "../common/api.js";
import { byId, el, fill } from "../common/dom.js";
import { dateInWords, puzzleName } from "../common/format.js";
import { parInWords } from "../common/games.js";
import { fail, messageOf, toast } from "../common/notify.js";
import { whoIsPlaying } from "../common/player.js";
import { answerOf, footnoteOf } from "../parts/answer.js";
import { addressOf, puzzleRow, showWarnings } from "../parts/puzzles.js";

/**
 * @typedef {import("../parts/puzzles.js").Puzzle} Puzzle
 * @typedef {{ par?: number | null, block_note: string | null }} Solution the rest of it is the game's own
 * @typedef {{ date: string, rounds: Puzzle[] }} Day
 * @typedef {{ month: string, first: string, today: string, days: Day[], warnings: string[] }} Month
 */

/** @type {Month} */
let shown;
let chosen = new URLSearchParams(location.search).get("date") ?? "";

/** The date some months on, at a day of that month: day 0 is the last of the month before. */
function dateIn(/** @type {string} */ month, monthsOn = 0, day = 1) {
  const [year, number] = month.split("-").map(Number);
  return new Date(Date.UTC(year, number - 1 + monthsOn, day));
}

/** @param {Day} day */
function dayButton({ date, rounds }) {
  const begun = rounds.filter(({ status }) => status !== "new");
  const solved = begun.filter((round) => round.solved).length;
  const record = begun.length ? `, ${solved} solved of ${begun.length} tried` : "";
  const dots = begun.map(({ game, solved }) =>
    el("span", { class: solved ? "dot solved" : "dot", "data-game": game }),
  );
  const attributes = {
    "data-date": date,
    "aria-label": `${dateInWords(date)}${record}`,
    "aria-pressed": date === chosen,
    "aria-current": date === shown.today ? "date" : null,
    onclick: () => choose(date).then(() => byId("day").focus()),
  };
  return el("button", attributes, Number(date.slice(8)), el("span", { class: "dots" }, dots));
}

/** @param {Month} month */
function showMonth(month) {
  shown = month;
  const days = new Map(month.days.map((day) => [Number(day.date.slice(8)), day]));
  const length = dateIn(month.month, 1, 0).getUTCDate();
  const blanks = (dateIn(month.month).getUTCDay() + 6) % 7;
  const weeks = Array.from({ length: Math.ceil((blanks + length) / 7) }, (_, week) => {
    const cells = Array.from({ length: 7 }, (_, weekday) => {
      const number = week * 7 + weekday - blanks + 1;
      const day = days.get(number);
      const closed = number > 0 && number <= length && el("span", { class: "closed" }, number);
      return el("td", {}, day ? dayButton(day) : closed);
    });
    return el("tr", {}, cells);
  });
  fill(byId("weeks"), weeks);
  fill(byId("month"), dateInWords(`${month.month}-01`, { month: "long", year: "numeric" }));
  byId("earlier").setAttribute("aria-disabled", String(month.first >= `${month.month}-01`));
  byId("later").setAttribute("aria-disabled", String(month.today.slice(0, 7) <= month.month));
  showWarnings(month.warnings);
}

/** @param {string} date */
async function choose(date) {
  chosen = date;
  for (const button of byId("weeks").querySelectorAll("button")) {
    button.setAttribute("aria-pressed", String(button.dataset.date === date));
  }
  fill(byId("day"), dateInWords(date, { dateStyle: "full" }));
  fill(byId("publication"), "Fetching this day’s puzzles…");
  fill(byId("puzzles"));
  await showDay(date).catch((error) => fill(byId("publication"), messageOf(error)));
}

/** The solution is folded away, so that the puzzle can still be played. @param {string} game @param {Solution} solution */
function solutionOf(game, solution) {
  const facts = [
    footnoteOf(game, solution),
    solution.par != null && parInWords(game, solution.par),
    solution.block_note,
  ];
  return el(
    "details",
    { class: "solution" },
    el("summary", {}, "Solution"),
    answerOf(game, solution),
    el("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
  );
}

/** @param {string} date */
async function showDay(date) {
  /** @type {[{ published: boolean, puzzles: (Puzzle & { solution: Solution | null })[] }, import("../common/player.js").Player]} */
  const [{ published, puzzles }, { can }] = await Promise.all([
    get(`/api/archive/${encodeURIComponent(date)}`),
    whoIsPlaying(),
  ]);
  if (chosen !== date) return;
  history.replaceState(null, "", `?date=${date}`);
  const open = can.archive || date === shown.today;
  const rows = puzzles.map((puzzle) => {
    return el(
      "li",
      { "data-game": puzzle.game },
      puzzleRow(puzzle, puzzleName(puzzle), open ? addressOf(puzzle, puzzles, date) : null),
      puzzle.solution && solutionOf(puzzle.game, puzzle.solution),
    );
  });
  fill(byId("publication"), !published && "Solutions appear once this day has ended everywhere.");
  fill(byId("puzzles"), rows);
}

/** @param {string} id @param {number} monthsOn */
function turnsPage(id, monthsOn) {
  byId(id).addEventListener("click", () => {
    if (byId(id).getAttribute("aria-disabled") === "true") return;
    const month = dateIn(shown.month, monthsOn).toISOString().slice(0, 7);
    get("/api/archive", { month }).then(showMonth, (error) => toast(messageOf(error)));
  });
}

async function load() {
  showMonth(await get("/api/archive", { month: chosen.slice(0, 7) }));
  byId("archive").hidden = false;
  turnsPage("earlier", -1);
  turnsPage("later", 1);
  // Yesterday, unless this is the first of the month.
  await choose(chosen || (shown.days.at(-2)?.date ?? shown.today));
}

load().catch(fail);

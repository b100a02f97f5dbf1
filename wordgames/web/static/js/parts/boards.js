/** The boards, as cards: today's players, a group's all-time table, and each level's best rounds. */

import { get } from "../common/api.js";
import { card, note, table } from "../common/cards.js";
import { el, icon, spoken } from "../common/dom.js";
import { capital, dateInWords, playerName } from "../common/format.js";
import { gamePart } from "../common/games.js";

/**
 * @typedef {{ rank: number, name: string, you: boolean }} Row
 * @typedef {Row & { score: number, solved: boolean, hard: boolean, blitz: boolean }} RoundRow
 * @typedef {Row & { played: number, solved: number, mean: number | null }} TotalsRow
 */

/**
 * A game's boards.js exports COLUMNS, a list of these, and may export other LEVEL_COLUMNS for its
 * boards of best rounds. Its rows also hold the game's facts.
 * @template [R=RoundRow]
 * @typedef {[heading: string, cell: (row: R) => import("../common/dom.js").Child]} Column
 */

/** @template R @typedef {{ band: string, label: string, rows: R[] }[]} Bands */

/** @type {Column} */
export const SCORE = ["#Score", (row) => row.score];
/** @type {Column} */
export const SCORE_IF_SOLVED = [
  "#Score",
  (row) => (row.solved ? row.score : [icon("close"), spoken("Not solved")]),
];

// The host reads the same boards at another address.
const PLAYERS = "/api/boards";
const TODAY = "Today’s players";
const NOT_YET = "Nothing yet. Today’s rounds are added tomorrow.";
const HIDDEN = "Your host has hidden the rankings.";

/**
 * @template {Row & { solved: boolean | number, hard?: boolean }} R
 * @param {string} title @param {R[]} rows @param {Column<R>[]} columns
 */
function ranking(title, rows, columns) {
  return table(
    title,
    ["No.", "Player", ...columns.map(([heading]) => heading)],
    rows.map((row) => [
      row.solved === false ? "–" : row.rank,
      `${playerName(row)}${row.hard ? " · hard mode" : ""}`,
      ...columns.map(([, cell]) => cell(row)),
    ]),
    (index) => rows[index].you,
  );
}

/**
 * A table for each band that has players. The adult band alone needs no heading.
 * @template {Row & { solved: boolean | number, hard?: boolean }} R
 * @param {string} title @param {Bands<R>} bands @param {Column<R>[]} columns
 */
function rankings(title, bands, columns) {
  if (bands.length === 1 && bands[0].band === "adult")
    return ranking(title, bands[0].rows, columns);
  const tables = bands.map(({ label, rows }) =>
    el(
      "div",
      {},
      el("p", { class: "eyebrow" }, label),
      ranking(`${title}: ${label}`, rows, columns),
    ),
  );
  return el("div", { class: "grid" }, tables);
}

/**
 * Who has finished one of today's puzzles, or that of another date or band.
 * @param {string} game @param {string} level @param {{ date?: string | null, band?: string }} [other]
 */
export async function todaysPlayers(game, level, title = TODAY, base = PLAYERS, other = {}) {
  /** @type {[{ locked: boolean, hidden: boolean, bands: Bands<RoundRow> }, { COLUMNS: Column[] }]} */
  const [{ locked, hidden, bands }, { COLUMNS }] = await Promise.all([
    get(`${base}/today`, { game, level, ...other }),
    gamePart(game, "boards"),
  ]);
  if (hidden) return card(title, note(HIDDEN));
  if (locked) return card(title, note(icon("lock"), " Finish this puzzle to see the others."));
  if (!bands.length) return card(title, note("Nobody has finished it yet."));
  return card(title, rankings(title, bands, COLUMNS));
}

/**
 * Who else has played a daily. Its date may be yesterday's by now, or a friend's tomorrow.
 * @param {{ game: string, level: string, date: string | null, band: string }} daily @param {string} today
 */
export function playersOf({ game, level, date, band }, today) {
  const title = date && date !== today ? `Players on ${dateInWords(date)}` : TODAY;
  return todaysPlayers(game, level, title, PLAYERS, { date, band });
}

/** A group's dailies up to yesterday. @param {string} game */
export async function allTime(game, base = PLAYERS) {
  /** @type {{ hidden: boolean, against_par: boolean, bands: Bands<TotalsRow> }} */
  const { hidden, against_par, bands } = await get(`${base}/all-time`, { game });
  if (!bands.length) return card("All time", note(hidden ? HIDDEN : NOT_YET));
  return card(
    "All time",
    rankings("All time", bands, [
      ["#Solved", (row) => `${row.solved} of ${row.played}`],
      [against_par ? "#Mean over par" : "#Mean score", (row) => row.mean ?? "–"],
    ]),
  );
}

/** A game's best rounds at each level. @param {string} game @param {string} [onlyLevel] */
export async function levelBoards(game, onlyLevel, base = PLAYERS) {
  /** @type {{ hidden: boolean, boards: { tier: string, blitz: boolean, bands: Bands<RoundRow & { date: string }> }[] }} */
  const { hidden, boards } = await get(`${base}/tiers`, { game });
  /** @type {{ COLUMNS: Column[], LEVEL_COLUMNS?: Column[] }} */
  const { COLUMNS, LEVEL_COLUMNS = COLUMNS } = await gamePart(game, "boards");
  const filled = boards.filter(({ tier, bands }) => bands.length && tier === (onlyLevel ?? tier));
  if (!filled.length) {
    return [card("Best rounds", note(hidden ? HIDDEN : NOT_YET))];
  }
  /** @type {Column<{ date: string }>} */
  const day = ["#Date", (row) => dateInWords(row.date, { day: "numeric", month: "short" })];
  return filled.map(({ tier, blitz, bands }) => {
    const title = `Best rounds: ${capital(tier)}${blitz ? ", blitz" : ""}`;
    return card(title, rankings(title, bands, [...LEVEL_COLUMNS, day]));
  });
}

/** The boards, as cards: today's players, a group's all-time table, and the tiers' best rounds. */

import { get } from "./api.js";
import { card, note, table } from "./cards.js";
import { icon, spoken } from "./dom.js";
import { capital, dateInWords, minutes, playerName } from "./format.js";

/** @typedef {[heading: string, cell: (row: any) => import("./dom.js").Child]} Column */

/** @type {Column} */
const SCORE = ["#Score", (row) => row.score];
/** @type {Column} */
const TIME = ["#Time", (row) => `${minutes(row.seconds)}${row.blitz ? " blitz" : ""}`];
/** @type {Column} */
const SCORE_IF_SOLVED = [
  "#Score",
  (row) => (row.solved ? row.score : [icon("close"), spoken("Not solved")]),
];

/** @type {Record<string, Column[]>} */
const TODAY = {
  trimtram: [SCORE_IF_SOLVED, ["#Draws", (row) => row.draws], ["#Guesses", (row) => row.guesses]],
  polyphonia: [SCORE_IF_SOLVED, ["#Hints", (row) => row.hints]],
  ladder: [SCORE, ["#By order", (row) => row.orders.join("/")], TIME],
};

// The host reads the same boards at another address.
const PLAYERS = "/api/boards";
const NOT_YET = "Nothing yet. Today’s rounds are added tomorrow.";
const HIDDEN = "Your host has hidden the rankings.";

/** @param {string} title @param {any[]} rows @param {Column[]} columns */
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

/** Who has finished one of today's puzzles. @param {string} game @param {string} level */
export async function todaysPlayers(game, level, title = "Today’s players", base = PLAYERS) {
  const { locked, hidden, rows } = await get(`${base}/today`, { game, level });
  if (hidden) return card(title, note(HIDDEN));
  if (locked) return card(title, note(icon("lock"), " Finish this puzzle to see the others."));
  if (!rows.length) return card(title, note("Nobody has finished it yet."));
  return card(title, ranking(title, rows, TODAY[game] ?? [SCORE]));
}

/** A group's dailies up to yesterday. @param {string} game */
export async function allTime(game, base = PLAYERS) {
  const { hidden, against_par, rows } = await get(`${base}/all-time`, { game });
  if (!rows.length) return card("All time", note(hidden ? HIDDEN : NOT_YET));
  return card(
    "All time",
    ranking("All time", rows, [
      ["#Solved", (row) => `${row.solved} of ${row.played}`],
      [against_par ? "#Mean over par" : "#Mean score", (row) => row.mean ?? "–"],
    ]),
  );
}

/** The Ladder's best rounds. @param {string} [onlyTier] */
export async function tierBoards(onlyTier, base = PLAYERS) {
  /** @type {{ hidden: boolean, boards: { tier: string, blitz: boolean, rows: any[] }[] }} */
  const { hidden, boards } = await get(`${base}/tiers`);
  const filled = boards.filter(({ tier, rows }) => rows.length && tier === (onlyTier ?? tier));
  if (!filled.length) {
    return [card("Best rounds", note(hidden ? HIDDEN : NOT_YET))];
  }
  /** @type {Column} */
  const day = ["#Date", (row) => dateInWords(row.date, { day: "numeric", month: "short" })];
  return filled.map(({ tier, blitz, rows }) => {
    const title = `Best rounds: ${capital(tier)}${blitz ? ", blitz" : ""}`;
    return card(
      title,
      ranking(title, rows, [SCORE, ["#Time", (row) => minutes(row.seconds)], day]),
    );
  });
}

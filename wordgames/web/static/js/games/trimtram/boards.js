/** TrimTram's columns on the board of today's players. */

import { SCORE_IF_SOLVED } from "../../parts/boards.js";

/** @import { Column, RoundRow } from "../../parts/boards.js" */

/** @type {Column<RoundRow & { draws: number, guesses: number }>[]} */
export const COLUMNS = [
  SCORE_IF_SOLVED,
  ["#Draws", (row) => row.draws],
  ["#Guesses", (row) => row.guesses],
];

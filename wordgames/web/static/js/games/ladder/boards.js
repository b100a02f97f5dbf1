/** The Ladder's columns on the board of today's players. */

import { minutes } from "../../common/format.js";
import { SCORE } from "../../parts/boards.js";

/** @import { Column, RoundRow } from "../../parts/boards.js" */

/** @type {Column<RoundRow & { orders: number[] }>[]} */
export const COLUMNS = [
  SCORE,
  ["#By order", (row) => row.orders.join("/")],
  ["#Time", (row) => `${minutes(row.seconds)}${row.blitz ? " blitz" : ""}`],
];

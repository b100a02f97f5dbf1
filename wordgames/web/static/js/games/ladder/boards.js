/** The Ladder's columns on the boards. */

import { minutes } from "../../common/format.js";
import { SCORE } from "../../parts/boards.js";

/** @import { Column, RoundRow } from "../../parts/boards.js" */

/** @type {Column<RoundRow & { orders: number[], seconds: number }>[]} */
export const COLUMNS = [
  SCORE,
  ["#By order", (row) => row.orders.join("/")],
  ["#Time", (row) => `${minutes(row.seconds)}${row.blitz ? " blitz" : ""}`],
];

/** @type {Column<RoundRow & { seconds: number }>[]} */
export const LEVEL_COLUMNS = [SCORE, ["#Time", (row) => minutes(row.seconds)]];

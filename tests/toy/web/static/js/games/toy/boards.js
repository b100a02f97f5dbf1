import { SCORE } from "../../parts/boards.js";

export const COLUMNS = [SCORE, ["#Tried", (row) => row.tried]];

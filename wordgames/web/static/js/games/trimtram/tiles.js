/** TrimTram's marks, which are told by shape and symbol as well as colour. */

import { el, icon, spoken } from "../../common/dom.js";

/** @typedef {import("./view.js").Mark} Mark */

const SYMBOLS = { right: "check", present: "ring", absent: "close" };

/** A letter with its mark's symbol, and its mark in words. @param {string} letter @param {Mark | null} [mark] */
export const face = (letter, mark) => [
  letter.toUpperCase(),
  mark && icon(SYMBOLS[mark]),
  mark && spoken(` ${mark}`),
];

/** @param {string} letter @param {Mark | null} [mark] */
export const cell = (letter, mark) =>
  el("span", { class: "cell", "data-mark": mark }, face(letter, mark));

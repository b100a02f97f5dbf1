/** TrimTram's view, and its marks, which are told by shape and symbol as well as colour. */

import { el, icon, spoken } from "../dom.js";

/**
 * @typedef {"right" | "present" | "absent"} Mark
 * @typedef {{ letter: string, struck: boolean, locked: boolean, mark: Mark | null, move: string | null }} Tile
 * @typedef {object} Table
 * @property {boolean} hard
 * @property {number} purse
 * @property {Tile[]} hand
 * @property {number} urn
 * @property {number} chance
 * @property {{ word: string, marks: Mark[] }[]} guesses
 * @property {number} guesses_left
 * @property {boolean} last_chance
 * @property {{ kind: string, text: string }[]} hints
 * @property {(string | null)[]} places
 * @property {Record<string, Mark>} letters
 * @property {Record<string, number>} prices
 * @property {Record<string, boolean>} available
 * @property {Record<string, string>} why_not
 * @property {string} [answer]
 * @property {string | null} [theme]
 * @property {string} [decoys]
 * @typedef {import("../moves.js").View & Table} View
 */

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

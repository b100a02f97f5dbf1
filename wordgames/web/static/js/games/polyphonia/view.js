/** What the server says of a round of Polyphonia. */

/**
 * @typedef {{ word: string, parent: string, kind: string, phrase: string | null }} Step
 * @typedef {{ word: string, note: number }} Note
 * @typedef {object} Constellation
 * @property {string[]} allowed
 * @property {string} start
 * @property {string} goal
 * @property {number | null} par
 * @property {string} current
 * @property {Step[]} board
 * @property {string[]} trail
 * @property {number} links
 * @property {number} hints
 * @property {string | null} hint
 * @property {boolean} can_undo
 * @property {boolean} can_hint
 * @property {number | null} over_par
 * @property {string | null} result
 * @property {Note[] | null} melody
 * @typedef {import("../../round/moves.js").View & Constellation} View
 */

export {};

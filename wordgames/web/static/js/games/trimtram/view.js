/** What the server says of a round of TrimTram. */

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
 * @property {string | null} theme_clue
 * @property {string | null} meaning_clue
 * @property {string} [answer]
 * @property {string | null} [theme]
 * @property {string} [decoys]
 * @typedef {import("../../round/moves.js").View & Table} View
 */

export {};

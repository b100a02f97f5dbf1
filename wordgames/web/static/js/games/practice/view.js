/** The shapes of Practice's answers. */

/**
 * @typedef {{ letter: string | null, mark: "right" | "wrong" | "extra" | "missing" }} Marked
 * @typedef {{ word: string, written: string, meaning: string | null, example: string | null }} Entry
 * @typedef {Entry & { outcome: string, misspellings: string[], learnt: boolean }} Result
 * @typedef {object} Own
 * @property {"meet" | "choose" | "spell" | "copy" | null} step
 * @property {string | null} written
 * @property {string | null} meaning
 * @property {string | null} example
 * @property {string[]} choices
 * @property {string[]} written_choices
 * @property {(string | null)[]} letters
 * @property {Marked[][]} tries
 * @property {number} tries_left
 * @property {boolean} can_draw
 * @property {boolean} cover
 * @property {boolean} earlier
 * @property {boolean} test
 * @property {string} list_id
 * @property {string} list_name
 * @property {string[]} path
 * @property {number | null} place
 * @property {number} done
 * @property {number} steps
 * @property {"right" | "wrong" | null} verdict
 * @property {Result[]} [results]
 * @typedef {import("../../round/moves.js").View & Own} View
 */

export {};

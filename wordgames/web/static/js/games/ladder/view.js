/** What the server says of a round of the Ladder. */

/**
 * @typedef {{ word: string, order: number, parent: string, loose: boolean, points: number }} Rung
 * @typedef {object} Metrics
 * @property {number} words
 * @property {number} misses
 * @property {number} retries
 * @property {number} looser
 * @property {number} promotions
 * @property {number} seconds
 * @property {number | null} accuracy
 * @property {number | null} mean_length
 * @property {string | null} longest
 * @typedef {object} Climb
 * @property {string} word
 * @property {number} par
 * @property {number[]} orders how many words are in each
 * @property {Rung[]} board
 * @property {number[]} points
 * @property {string[]} promoted
 * @property {string[]} tries
 * @property {string[]} same_root
 * @property {number} entries_left
 * @property {("landed" | "missed" | "retry" | "left")[]} pips
 * @property {boolean} blitz
 * @property {number | null} seconds
 * @property {boolean} running
 * @property {number} elapsed
 * @property {Metrics | null} metrics
 * @property {boolean} can_hint
 * @property {{ letter: string, meaning: string } | null} hint
 * @typedef {import("../../round/moves.js").View & Climb} View
 */

export {};

/** What the host's API answers with, for the type checker. docs/host-api.md has the meanings. */

/**
 * @typedef {object} Group
 * @property {string} id
 * @property {string} name
 * @property {string} code
 * @property {string} join_url
 * @property {number} players
 * @property {number} signed_in
 * @property {string[]} cautions
 * @property {string} today
 * @property {{ id: string, title: string, live: boolean } | null} run
 * @property {string | null} zone
 * @property {string} calendar
 * @property {string} band
 * @property {string} spelling
 * @property {number[]} weekdays_off
 * @property {string[]} dates_off
 * @property {boolean} joining
 * @property {boolean} nicknames
 * @property {boolean} hide_rankings
 * @property {boolean} hold_solutions
 * @property {boolean} require_pins
 */

/**
 * @typedef {{ id: string, name: string, taken: boolean, pin: boolean, nickname: boolean, band: string | null }} Member
 * @typedef {{ id: string, name: string, mark: string, player: string, namesakes: { id: string, name: string }[] }} Asking
 * @typedef {{ players: Member[], removed: Member[], requests: Asking[], here: string[] }} Roster
 * @typedef {{ id: string, name: string, count: number, saved: number, player: { id: string, name: string } | null }} WordList
 * @typedef {{ game: string, title: string, level: string }} Named
 * @typedef {Named & { words: string[], key: string, par: number | null, list: string | null, hard: boolean, test: boolean, seconds: number | null, solution: object }} Puzzle
 * @typedef {{ id: string, title: string, saved: number, puzzles: Puzzle[] }} Lesson
 * @typedef {{ id: string, lesson: string, title: string, date: string, live: boolean }} ListedRun
 */

/**
 * @typedef {object} Progress
 * @property {Pick<Group, "id" | "name" | "code" | "join_url" | "joining" | "hide_rankings">} group
 * @property {number} joined
 * @property {number} finished
 * @property {Asking[]} requests
 * @property {(Named & { number: number, playing: number, done: number, solved: number })[]} puzzles
 * @property {{ id: string, name: string, joined: boolean, marks: string[] }[]} players
 * @typedef {ListedRun & Progress} Run
 */

export {};

/** The games' descriptors, which every page embeds, and the loading of a game's own modules. */

import { byId } from "./dom.js";

/**
 * A game as GET /api/games describes it. `Game` in the engine explains each field.
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} short_title
 * @property {string} pitch
 * @property {boolean} on_lists
 * @property {string[]} levels
 * @property {{ band: string, label: string, levels: string[] }[]} bands
 * @property {string} level_name
 * @property {string} level_plural
 * @property {boolean} level_follows_words
 * @property {boolean} daily_per_level
 * @property {boolean} has_level_boards
 * @property {boolean} lower_is_better
 * @property {string[]} modes
 * @property {string} par_name
 * @property {string[]} word_labels
 */

/** @type {Game[]} */
export const GAMES = JSON.parse(byId("game-list").textContent ?? "[]");

/** The games that have dailies, and so boards and streaks. */
export const DAILY_GAMES = GAMES.filter((game) => !game.on_lists);

/** @param {string} name */
export const gameNamed = (name) => GAMES.find((game) => game.name === name) ?? GAMES[0];

/** The age bands as choices, youngest first. @type {[string, string][]} */
export const BANDS = GAMES[0].bands.map(({ band, label }) => [band, label]);

/** "Ages 6–7". @param {string} band */
export const bandLabel = (band) => new Map(BANDS).get(band);

/** "Par 4". @param {string} game @param {number} par */
export const parInWords = (game, par) => `${gameNamed(game).par_name} ${par}`;

/** Import one of a game's modules. @template T @param {string} game @param {string} part @returns {Promise<T>} */
export const gamePart = (game, part) => import(`../games/${game}/${part}.js`);

/**
 * Import the same module of every game, keyed by the game's name.
 * Those modules must not import one that waits for this, or neither would ever load.
 * @template T @param {string} part @returns {Promise<Record<string, T>>}
 */
export async function partOfEachGame(part) {
  const entries = GAMES.map(async ({ name }) => [name, await gamePart(name, part)]);
  return Object.fromEntries(await Promise.all(entries));
}

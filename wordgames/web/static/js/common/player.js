/** Who is playing. */

import { get, ROUNDS_API } from "./api.js";

/**
 * @typedef {object} Player
 * @property {string} name
 * @property {{ id: string, name: string } | null} group
 * @property {{ endless: boolean, archive: boolean, choose_band: boolean }} can
 * @property {string} band
 * @property {Record<string, string[]>} levels the levels on offer in each game
 */

/** @type {Promise<Player> | undefined} */
let known;

/** The player, asked for once a page. */
export function whoIsPlaying() {
  known ??= get(`${ROUNDS_API}/me`);
  return known;
}

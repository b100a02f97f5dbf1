/** Opening a puzzle from its code. */

import { post } from "../common/api.js";
import { url } from "../common/dom.js";

/**
 * The address of the player's round of a code's puzzle, which is begun if they have none.
 * @param {string} text a code, or a message with a challenge link in it
 * @param {boolean} [again] asks for another round, which counts for nothing
 */
export async function addressOfCode(text, again = false) {
  const code = text.match(/\/c\/([\w-]+)/)?.[1] ?? text;
  const view = await post("/api/rounds", { code, ...(again && { again }) }, { retry: true });
  return url(`/${view.game}`, { round: view.id, played: view.status !== "playing" && 1 });
}

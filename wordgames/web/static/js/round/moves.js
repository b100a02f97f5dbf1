/** Finding a page's round on the server, and sending it moves so that none is ever played twice. */

import { ApiError, AT_FRONT, get, post, ROUNDS_API } from "../common/api.js";
import { url } from "../common/dom.js";
import { gameNamed } from "../common/games.js";

/**
 * What every game's view has.
 * @typedef {object} View
 * @property {string} id
 * @property {string} game
 * @property {string} title
 * @property {string} level
 * @property {string} band
 * @property {"daily" | "archive" | "replay" | "endless" | "code" | "chosen" | "lesson" | "homework" | "again" | "list" | "front"} origin
 * @property {string | null} date
 * @property {"playing" | "won" | "lost" | "over"} status
 * @property {"giveup" | "timeup" | "closed" | null} stopped
 * @property {number} score
 * @property {number} turn
 * @property {string | null} refused
 * @property {string | null} last
 * @property {string | null} [remark]
 * @property {boolean} can_switch_modes
 * @property {boolean} in_lesson
 * @property {string | null} homework
 * @property {number | null} [seconds] the time limit, in a game that can have one
 * @property {string[]} [can_appeal]
 * @property {import("../parts/appeal-news.js").AppealNews[]} appeals
 * @property {string | null} block_note
 * @property {string} [list_id] in a game that is played on lists
 * @property {string} [share]
 * @property {string} [code]
 * @property {boolean} [held]
 */

/** @param {string} id */
export const roundPath = (id) => `${ROUNDS_API}/rounds/${encodeURIComponent(id)}`;

/** The round this tab was showing before a reload, unless it is a daily that has ended. */
async function roundBeforeReload() {
  if (!history.state?.round) return null;
  // It may be another player's by now, on a shared device.
  const view = await get(roundPath(history.state.round)).catch(() => null);
  return view?.origin === "daily" && view.status !== "playing" ? null : view;
}

/**
 * The round that the address asks for: `?round=ID`, or any of `level`, `date`, `list`, `endless` and `seconds`.
 * @param {string} game
 */
export async function openRound(game) {
  const levelField = gameNamed(game).level_name;
  const query = new URLSearchParams(location.search);
  const id = document.body.dataset.round ?? query.get("round");
  if (id) return get(roundPath(id));
  const wanted = {
    game,
    date: query.get("date") ?? undefined,
    list: query.get("list") ?? undefined,
    endless: query.has("endless") || undefined,
    seconds: Number(query.get("seconds")) || undefined,
    ...(levelField && query.has("level") && { [levelField]: query.get("level") }),
  };
  const view = (await roundBeforeReload()) ?? (await post("/api/rounds", wanted, { retry: true }));
  history.replaceState({ round: view.id }, "");
  return view;
}

/** Make the next load of this address ask afresh, even if the browser takes it for a reload. */
export const forgetRound = () => history.replaceState(null, "");

/** Leave the page if a call failed because the host has taken its round away. @param {unknown} error */
export function leaveIfGone(error) {
  const gone = error instanceof ApiError && error.status === 404;
  if (gone) location.replace(AT_FRONT ? location.href : url("/", { gone: 1 }));
  return gone;
}

/**
 * The view after a move. The server applies a move only at the turn it names, so it is safe to resend.
 * @template {View} V @param {V} view @param {string} move @returns {Promise<V>}
 */
export async function sendMove(view, move) {
  try {
    return await post(`${roundPath(view.id)}/moves`, { move, turn: view.turn }, { retry: true });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (!AT_FRONT && leaveIfGone(error)) return view;
    // A damaged record is a 409 too, but comes with no view.
    const stale = error.status === 409 && "turn" in error.body;
    if (!stale) return { ...view, remark: null, refused: error.message };
    // After a retry, being one turn behind means that the first try got through.
    const played = error.retried && error.body.turn === view.turn + 1;
    const refused = played ? null : "This round has moved on in another window. Try that again.";
    return { ...error.body, refused };
  }
}

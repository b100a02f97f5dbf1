/** What has come of a player's appeals. */

import { get } from "../common/api.js";
import { card } from "../common/cards.js";
import { el, fill, icon } from "../common/dom.js";

/** @typedef {{ game: string, a: string, b: string, status: string, message: string }} AppealNews */

const MOST_SHOWN = 5;
const POLL_MS = 10000;

/** @param {AppealNews[]} appeals */
export const anyWaiting = (appeals) => appeals.some(({ status }) => status === "open");

/** @param {AppealNews} appeal */
const line = ({ a, b, status, message }) =>
  el(
    "li",
    {},
    icon(status === "allowed" ? "check" : "flag"),
    " ",
    el("strong", {}, `${a} – ${b}. `),
    message,
  );

/** Redraws only on a change, since the place is read aloud. @param {HTMLElement} place @param {AppealNews[]} appeals */
export function showAppeals(place, appeals) {
  const drawn = JSON.stringify(appeals);
  if (place.dataset.drawn === drawn) return;
  place.dataset.drawn = drawn;
  place.hidden = !appeals.length;
  const lines = appeals.slice(0, MOST_SHOWN).map(line);
  fill(place, card("Your appeals", el("ul", { class: "plain stack" }, lines)));
}

/** Show the player's recent appeals, and keep asking while any is waiting. @param {HTMLElement} place */
export async function followAppeals(place) {
  const { appeals } = await get("/api/appeals");
  showAppeals(place, appeals);
  if (anyWaiting(appeals)) setTimeout(() => followAppeals(place).catch(() => {}), POLL_MS);
}

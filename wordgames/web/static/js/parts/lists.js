/** The lists that a player can play on, each with how far they have got. */

import { get } from "../common/api.js";
import { byId, el, fill, spoken, url } from "../common/dom.js";
import { messageOf } from "../common/notify.js";

/**
 * @typedef {object} List
 * @property {string} id
 * @property {string} name
 * @property {number} count
 * @property {number} met
 * @property {number} known
 * @property {number} due
 * @property {boolean} playing
 */

const SHOWN_AT_FIRST = 3;

/** A bar of the entries known, and of those met. `listState` says the same in words. @param {List} list */
export function listMeter({ count, met, known }) {
  const meter = el("span", { class: "list-meter" });
  meter.style.setProperty("--known", `${(100 * known) / (count || 1)}%`);
  meter.style.setProperty("--met", `${(100 * met) / (count || 1)}%`);
  return meter;
}

/** @param {List} list */
export function listState({ count, met, known, due }) {
  if (!count) return "Words that you miss or save gather here.";
  const figures = met
    ? [
        known && `${known} known`,
        met > known && `${met - known} learning`,
        count > met && `${count - met} new`,
      ]
    : [`${count} new`];
  return [...figures, due && `${due} due`].filter(Boolean).join(" · ");
}

/** @param {string} game @param {List} list @param {number} place */
function listRow(game, list, place) {
  const words = el(
    "span",
    { class: "name" },
    el("strong", {}, list.name),
    list.count > 0 && listMeter(list),
    el("small", {}, listState(list)),
  );
  if (!list.count) return el("li", {}, el("div", {}, words));
  const look = `button small${place ? "" : " primary"}`;
  const action = el("span", { class: look }, list.playing ? "Resume" : "Practise");
  return el(
    "li",
    {},
    el("a", { href: url(`/${game}`, { list: list.id }) }, words, spoken(" "), action),
  );
}

/** @param {string} game @param {string[]} saved */
function savedRow(game, saved) {
  const onclick = async () =>
    (await import("./saved-words.js")).showSaved(saved, () => showLists(game));
  const button = el("button", { class: "button small", onclick }, `Saved words (${saved.length})`);
  return el("li", {}, el("div", {}, button));
}

/** Fill a game's card on the front page. @param {string} game */
export async function showLists(game) {
  try {
    /** @type {{ lists: List[], saved: string[] }} */
    const { lists, saved } = await get("/api/lists", { game });
    const rows = lists.map((list, place) => listRow(game, list, place));
    fill(byId(`${game}-lists`), rows.slice(0, SHOWN_AT_FIRST));
    fill(
      byId(`${game}-other-lists`),
      rows.slice(SHOWN_AT_FIRST),
      saved.length > 0 && savedRow(game, saved),
    );
    byId(`${game}-more`).hidden = rows.length <= SHOWN_AT_FIRST && !saved.length;
  } catch (error) {
    fill(byId(`${game}-lists`), el("li", { class: "notice warn" }, messageOf(error)));
  }
}

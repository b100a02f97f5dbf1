/** The grid of players by words, and the hardest words. */

import { note, table } from "../../common/cards.js";
import { el, spoken } from "../../common/dom.js";
import { action } from "../../common/forms.js";
import { row } from "../parts.js";
import { sparkline } from "./progress.js";

/**
 * @typedef {{ id: string, name: string, states: string[], known: number, spelt: number, by_week: number[] }} Player
 * @typedef {{ spelling: string, tried: number, missed: number, misspellings: { text: string, players: number }[] }} HardWord
 * @typedef {{ words: { spelling: string, known: number }[], players: Player[], hardest: HardWord[], weeks: string[], warnings: string[] }} Grid
 */

/** Each state has a mark of its own, so that none is told by colour alone. @type {Record<string, [mark: string, words: string]>} */
const STATES = {
  known: ["★", "known"],
  nearly: ["✓", "right on one day"],
  met: ["○", "met"],
  missed: ["×", "missed"],
  new: ["", "not met"],
};

/** @param {string} state */
const cell = (state) =>
  el(
    "td",
    { "data-state": state },
    el("span", { "aria-hidden": true }, STATES[state][0]),
    spoken(STATES[state][1]),
  );

/** @param {Grid} grid @param {(player: Player) => unknown} open */
export function wordGrid({ words, players }, open) {
  const head = el(
    "tr",
    {},
    ["Player", "Known", "Spelt", "Term"].map((text) => el("th", { scope: "col" }, text)),
    words.map(({ spelling }) =>
      el("th", { scope: "col", class: "upright" }, el("span", {}, spelling)),
    ),
  );
  const most = Math.max(...players.flatMap(({ by_week }) => by_week));
  const lines = players.map((player) =>
    el(
      "tr",
      {},
      el(
        "th",
        { scope: "row" },
        action(player.name, () => open(player), { class: "name", "data-key": player.id }),
      ),
      el("td", {}, `${player.known}/${words.length}`),
      el("td", {}, `${player.spelt}/${words.length}`),
      el("td", {}, sparkline(player.by_week, most)),
      player.states.map(cell),
    ),
  );
  const key = Object.entries(STATES)
    .filter(([, [mark]]) => mark)
    .map(([state, [mark, text]]) =>
      el("span", { class: "chip", "data-state": state }, `${mark} ${text}`),
    );
  const looks = { role: "group", "aria-label": "Players by words", "data-key": "grid" };
  return [
    row(key),
    el(
      "div",
      { class: "scroll word-grid", tabindex: 0, ...looks },
      el("table", {}, el("thead", {}, head), el("tbody", {}, lines)),
    ),
    note(
      "A word is known once it is spelt right, with no help, on two different days.",
      el(
        "span",
        { class: "of-spelt" },
        " “Spelt” also counts those that are right on one day so far.",
      ),
    ),
  ];
}

/** @param {HardWord[]} hardest */
export const hardestWords = (hardest) =>
  table(
    "Hardest words",
    ["Word", "Missed by", "Spelt as"],
    hardest.map(({ spelling, missed, tried, misspellings }) => [
      el("strong", {}, spelling),
      `${missed} of ${tried}`,
      misspellings
        .map(({ text, players }) => (players > 1 ? `${text} (${players})` : text))
        .join(", "),
    ]),
  );

/** Pieces that the host's pages are made of. */

import { note } from "../common/cards.js";
import { el, spoken } from "../common/dom.js";
import { capital, dateInWords } from "../common/format.js";
import { check } from "../common/forms.js";
import { gameNamed } from "../common/games.js";

/** @import { Child } from "../common/dom.js" */

/** A game's levels in a band, as choices. @param {string} game @returns {[string, string][]} */
export function levelsOf(game, band = "adult") {
  const levels = gameNamed(game).bands.find((each) => each.band === band)?.levels ?? [];
  return levels.map((level) => [level, capital(level)]);
}

/**
 * The levels that a group has dailies at. The setting is named by the game's plural for a level.
 * @param {object} group @param {string} game
 */
export const levelsOn = (group, game) =>
  /** @type {Record<string, string[]>} */ (group)[gameNamed(game).level_plural];

/** @type {[kind: string, gist: string][]} */
export const KINDS = [
  ["thread", "same meaning"],
  ["rift", "opposites"],
  ["echo", "rhyme"],
  ["fusion", "make a word or phrase"],
  ["root", "kind, part or material"],
  ["spark", "go together"],
];

/** A list among choices, where several players' own may have like names. @param {import("./types.js").WordList} list */
export const listName = ({ name, player }) => (player ? `${name} (for ${player.name})` : name);

/** The offer, as a group is made, to keep players who share a device apart. */
export const pinsBox = () =>
  check(
    "Everyone needs a PIN",
    false,
    "For a shared tablet, so that nobody can switch to another player and read today’s answer.",
  );

/** @param {string} date */
export const shortDate = (date) =>
  dateInWords(date, { weekday: "short", day: "numeric", month: "short" });

/** The date some days after another. @param {string} date @param {number} days */
export const daysAfter = (date, days) =>
  new Date(Date.parse(date) + days * 86400000).toISOString().slice(0, 10);

/** @param {string} title @param {Child[]} children */
export const card = (title, ...children) =>
  el("section", { class: "card stack" }, el("h2", {}, title), ...children);

/** @param {Child[]} children */
export const row = (...children) => el("div", { class: "row" }, ...children);

/** @param {Child[]} children */
export const stack = (...children) => el("div", { class: "stack" }, ...children);

/** Side by side where there is room. @param {Child} main @param {Child} aside */
export const columns = (main, aside) => el("div", { class: "columns" }, stack(main), stack(aside));

/** @param {Child} words @param {string} [tone] good, warn or bad */
export const chip = (words, tone = "") => el("span", { class: `chip ${tone}` }, words);

/** @param {Child} words @param {string} href @param {string} [look] more classes */
export const link = (words, href, look = "") => el("a", { class: `button ${look}`, href }, words);

/** A button's words, with what it acts on for those who can't see its row. @param {string} words @param {string} what */
export const about = (words, what) => [words, spoken(` ${what}`)];

/** A page's title, with its main buttons. @param {string} title @param {string} lead @param {Child[]} buttons */
export const heading = (title, lead, ...buttons) =>
  el(
    "div",
    { class: "row spread" },
    el("div", {}, el("h1", {}, title), note(lead)),
    row(...buttons),
  );

/** A line of a list: a name, a smaller line under it, and buttons. @param {Child} name @param {Child} detail @param {Child[]} buttons */
export const item = (name, detail, ...buttons) =>
  el(
    "li",
    {},
    el("div", {}, el("strong", {}, name), detail && el("p", { class: "muted small" }, detail)),
    row(...buttons),
  );

/** @param {HTMLElement[]} lines @param {string} ifNone */
export const items = (lines, ifNone = "") =>
  lines.length ? el("ul", { class: "plain items" }, lines) : note(ifNone);

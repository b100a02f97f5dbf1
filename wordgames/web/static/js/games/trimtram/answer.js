/** TrimTram's solution: the word in tiles, and its theme. */

import { el, spoken } from "../../common/dom.js";
import { capital } from "../../common/format.js";

/** @typedef {{ word: string, theme: string | null, tiles?: string }} Solution */

/** Letters as tiles. A space is an empty one. @param {string} letters */
export const tiles = (letters) =>
  el(
    "p",
    { class: "letters" },
    spoken(letters),
    [...letters].map((letter) => el("span", { "aria-hidden": true }, letter)),
  );

/** @param {Solution} solution */
export const answer = ({ word, theme }) => [
  el("div", { "data-define": word }, tiles(word)),
  theme && el("p", { class: "muted" }, `Theme: ${capital(theme)}`),
];

/** @param {Solution} solution */
export const footnote = ({ tiles }) => tiles && `Tiles: ${[...tiles.toUpperCase()].join(" ")}`;

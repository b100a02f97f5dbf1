/** A published solution in a few lines. */

import { el } from "./dom.js";
import { capital, parName } from "./format.js";

/** @param {string} word */
const named = (word) => el("strong", {}, word);

/** @param {{ word: string, theme: string | null, tiles: string }} solution */
const trimtram = ({ word, theme, tiles }) => [
  el("p", {}, named(word.toUpperCase()), theme && ` · ${capital(theme)}`),
  el("p", { class: "muted" }, `Tiles: ${[...tiles.toUpperCase()].join(" ")}`),
];

/** @param {{ start: string, steps: { word: string, kind: string }[] }} solution */
const polyphonia = ({ start, steps }) => [
  el(
    "p",
    {},
    named(start),
    steps.map(({ word, kind }) => [
      " ",
      el("span", { class: "chip" }, capital(kind)),
      " ",
      named(word),
    ]),
  ),
];

/** @param {{ word: string, best: { word: string }[] }} solution */
const ladder = ({ word, best }) => [
  el("p", {}, named(word)),
  el("p", { class: "muted" }, best.map((rung) => rung.word).join(", ")),
];

/** @type {Record<string, (solution: any) => HTMLElement[]>} */
const TELLERS = { trimtram, polyphonia, ladder };

/** Folded away, so that the puzzle can still be played unspoiled. @param {string} game @param {any} solution */
export function solutionOf(game, solution) {
  return el(
    "details",
    { class: "solution" },
    el("summary", {}, "Solution"),
    TELLERS[game]?.(solution),
    solution.par != null && el("p", { class: "muted" }, `${parName(game)} ${solution.par}`),
  );
}

/** A puzzle's solution, as the Archive, the host's pages, the projector and the answer key show it. */

import { el, spoken } from "./dom.js";
import { capital } from "./format.js";

/** Letters as tiles. A space is an empty one. @param {string} letters */
export const tiles = (letters) =>
  el(
    "p",
    { class: "letters" },
    spoken(letters),
    [...letters].map((letter) => el("span", { "aria-hidden": true }, letter)),
  );

/** @param {{ word: string, theme: string | null }} solution */
const trimtram = ({ word, theme }) => [
  tiles(word),
  theme && el("p", { class: "muted" }, `Theme: ${capital(theme)}`),
];

/** @param {{ start: string, goal: string, steps: { word: string, kind: string }[] | null }} solution */
const polyphonia = ({ start, goal, steps }) => [
  el(
    "ol",
    { class: "plain chain" },
    el("li", {}, el("strong", {}, start)),
    (steps?.length ? steps : [{ word: goal, kind: "…" }]).map(({ word, kind }) =>
      el("li", {}, el("small", {}, capital(kind)), " ", el("strong", {}, word)),
    ),
  ),
];

/** @param {{ word: string, best: { word: string, points: number }[] }} solution */
function ladder({ word, best }) {
  const worths = [...new Set(best.map(({ points }) => points))].sort((a, b) => b - a);
  const rungs = worths.map((points) => {
    const words = best.filter((rung) => rung.points === points).map((rung) => rung.word);
    return el("p", {}, el("span", { class: "chip" }, `${points} each`), " ", words.join(", "));
  });
  return [el("p", { class: "seed" }, word), ...rungs];
}

/** @type {Record<string, (solution: any) => import("./dom.js").Child>} */
const TELLERS = { trimtram, polyphonia, ladder };

/** @param {string} game @param {object} solution */
export const answerOf = (game, solution) =>
  el("div", { class: "stack answer", "data-game": game }, TELLERS[game](solution));

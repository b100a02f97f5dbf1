/** The Ladder's solution: the seed, and the best round's words by what they score. */

import { el } from "../../common/dom.js";

/** @param {{ word: string, best: { word: string, points: number }[] }} solution */
export function answer({ word, best }) {
  const worths = [...new Set(best.map(({ points }) => points))].sort((a, b) => b - a);
  const rungs = worths.map((points) => {
    const words = best.filter((rung) => rung.points === points).map((rung) => rung.word);
    return el("p", {}, el("span", { class: "chip" }, `${points} each`), " ", words.join(", "));
  });
  return [el("p", { class: "seed" }, word), ...rungs];
}

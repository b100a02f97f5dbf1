/** The Ladder's solution: the seed, and the best round's words by what they score. */

import { definable } from "../../common/definable.js";
import { el } from "../../common/dom.js";

/** @param {{ word: string, best: { word: string, parent: string, points: number }[] }} solution */
export function answer({ word, best }) {
  const worths = [...new Set(best.map(({ points }) => points))].sort((a, b) => b - a);
  const rungs = worths.map((points) => {
    const words = best.filter((rung) => rung.points === points);
    const listed = words.flatMap((rung, index) => [
      index > 0 && ", ",
      definable(rung.word, rung.parent),
    ]);
    return el(
      "p",
      { class: "worth" },
      el("span", { class: "chip" }, `${points} each`),
      " ",
      listed,
    );
  });
  return [el("p", { class: "seed" }, definable(word)), ...rungs];
}

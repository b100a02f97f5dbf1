/** The Ladder on a printed sheet. */

import { el } from "../../common/dom.js";
import { plural } from "../../common/format.js";
import { ruledLines } from "../../host/lessons/ruled-lines.js";

/**
 * @param {{ word: string, entries: number, points: number[], miss: number }} sheet
 * @param {boolean} _ticked @param {{ seconds: number | null }} modes
 */
export function sheet({ word, entries, points: [first, ...later], miss }, _ticked, { seconds }) {
  const limit = seconds
    ? ` Stop ${plural(seconds, "second")} after you write your first word.`
    : "";
  const how = `A synonym of the seed scores ${first}. Each step further from the seed scores less: ${later.join(", then ")}.`;
  return [
    el("p", {}, `Name synonyms of the seed, and synonyms of those. ${how}`),
    el(
      "p",
      {},
      `You have ${entries} entries. A miss spends one, and loses ${plural(miss, "point")}.${limit}`,
    ),
    el("p", { class: "given" }, "Seed ", el("strong", {}, word)),
    ruledLines(["Word", "Means the same as", "Points"], entries),
  ];
}

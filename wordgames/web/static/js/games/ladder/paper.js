/** The Ladder on a printed sheet. */

import { el } from "../../common/dom.js";
import { ruledLines } from "../../host/lessons/ruled-lines.js";

/** @param {{ word: string, entries: number, points: number[] }} sheet */
export function sheet({ word, entries, points: [first, ...later] }) {
  const how = `A synonym of the seed scores ${first}. Each step further from the seed scores less: ${later.join(", then ")}.`;
  return [
    el("p", {}, `Name synonyms of the seed, and synonyms of those. ${how}`),
    el("p", { class: "given" }, "Seed ", el("strong", {}, word)),
    ruledLines(["Word", "Means the same as", "Points"], entries),
  ];
}

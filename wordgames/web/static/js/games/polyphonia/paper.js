/** Polyphonia on a printed sheet. */

import { el } from "../../common/dom.js";
import { capital } from "../../common/format.js";
import { ruledLines } from "../../host/lessons/ruled-lines.js";
import { KINDS } from "../../host/parts.js";

const LINES_FOR_LINKS = 10;

/** @param {{ start: string, goal: string, allowed: string[] }} sheet */
export function sheet({ start, goal, allowed }) {
  const kinds = KINDS.filter(([kind]) => allowed.includes(kind)).map(([kind, gist]) =>
    el("li", {}, el("strong", {}, capital(kind)), `: ${gist}`),
  );
  return [
    el(
      "p",
      {},
      "Get from the start to the goal in as few links as you can. Each word must link to the one before, in one of these ways. Every link scores 1, dead ends too, and lower is better.",
    ),
    el("ul", { class: "plain kinds" }, kinds),
    el("p", { class: "given" }, "Start ", el("strong", {}, start)),
    ruledLines(["Word", "Kind of link"], LINES_FOR_LINKS),
    el("p", { class: "given" }, "Goal ", el("strong", {}, goal)),
  ];
}

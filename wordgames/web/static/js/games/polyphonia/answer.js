/** Polyphonia's solution: the route from the start to the goal. */

import { definable } from "../../common/definable.js";
import { el } from "../../common/dom.js";
import { capital } from "../../common/format.js";

/** @param {{ start: string, goal: string, steps: { word: string, kind: string }[] | null }} solution */
export const answer = ({ start, goal, steps }) => [
  el(
    "ol",
    { class: "plain chain" },
    el("li", {}, el("strong", {}, definable(start))),
    (steps?.length ? steps : [{ word: goal, kind: "…" }]).map(({ word, kind }) =>
      el("li", {}, el("small", {}, capital(kind)), " ", el("strong", {}, definable(word))),
    ),
  ),
];

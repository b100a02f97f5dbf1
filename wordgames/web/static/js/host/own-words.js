/** Fields for the host's own words in a puzzle. */

import { el } from "../dom.js";
import { field, input } from "../forms.js";

/** @type {Record<string, string[]>} */
const NAMES = {
  trimtram: ["Answer"],
  polyphonia: ["Start", "Goal, if you like"],
  ladder: ["Seed word"],
};

/** @param {string} game */
export function ownWords(game) {
  const boxes = NAMES[game].map((_, index) => input({ required: !index, autocapitalize: "none" }));
  const fields = boxes.map((box, index) => field(NAMES[game][index], box));
  return {
    element: el("div", { class: "pair" }, fields),
    words: () => boxes.map(({ value }) => value.trim()).filter(Boolean),
  };
}

/** Fields for the host's own words in a puzzle. */

import { el } from "../../common/dom.js";
import { field, input } from "../../common/forms.js";
import { gameNamed } from "../../common/games.js";

/** @param {string} game */
export function ownWords(game) {
  const labels = gameNamed(game).word_labels;
  const boxes = labels.map((_, index) => input({ required: !index, autocapitalize: "none" }));
  const fields = boxes.map((box, index) => field(labels[index], box));
  return {
    element: el("div", { class: "pair" }, fields),
    words: () => boxes.map(({ value }) => value.trim()).filter(Boolean),
  };
}

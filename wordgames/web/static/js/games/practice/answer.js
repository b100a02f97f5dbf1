/** A Practice puzzle, for its host: the entries. */

import { el } from "../../common/dom.js";

/** @param {{ entries: import("./view.js").Entry[] }} solution */
export const answer = ({ entries }) => [
  el("p", {}, entries.map(({ written }) => written).join(", ")),
];

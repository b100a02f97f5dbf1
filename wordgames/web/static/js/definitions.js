/** What a review's words mean, where the server has a dictionary. */

import { el } from "./dom.js";

/** @typedef {{ word: string, part: string, text: string }} Definition */

const SHOWN_AT_FIRST = 4;

/** @param {Definition} definition */
const line = ({ word, part, text }) =>
  el("p", {}, el("strong", {}, word), " ", el("em", { class: "muted" }, part), " ", text);

/** A card of definitions, or nothing if there are none. @param {Definition[]} [definitions] */
export function definitionsCard(definitions) {
  if (!definitions?.length) return null;
  const lines = definitions.map(line);
  const more = lines.splice(SHOWN_AT_FIRST);
  return el(
    "section",
    { class: "card prose" },
    el("h3", {}, "What they mean"),
    lines,
    more.length > 0 &&
      el("details", { class: "prose" }, el("summary", {}, `${more.length} more`), more),
    el("p", { class: "small muted" }, "From WordNet, by Princeton University."),
  );
}

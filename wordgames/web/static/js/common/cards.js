/** Cards, and what goes on them: figures, tables and notes. */

import { el } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @param {string} title @param {Child[]} children */
export const card = (title, ...children) =>
  el("section", { class: "card stack" }, el("h3", {}, title), ...children);

/** @param {Child[]} words */
export const note = (...words) => el("p", { class: "muted" }, ...words);

/** A notice for each of the server's warnings. @param {string[]} warnings */
export const notices = (warnings) =>
  warnings.map((text) => el("p", { class: "notice warn" }, text));

/** Big numbers over small names. @param {[string, Child][]} pairs */
export function figures(pairs) {
  const figure = (/** @type {[string, Child]} */ [name, value]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, value));
  return el("dl", { class: "figures" }, pairs.map(figure));
}

/**
 * A table that scrolls sideways if it must. A heading that starts with # is a column of numbers.
 * @param {string} label @param {string[]} headings @param {Child[][]} rows
 * @param {(index: number) => boolean} [isMine] picks the rows to highlight
 */
export function table(label, headings, rows, isMine = () => false) {
  const align = headings.map((heading) => (heading.startsWith("#") ? "number" : null));
  const head = headings.map((heading, column) =>
    el("th", { scope: "col", class: align[column] }, heading.replace(/^#/, "")),
  );
  const body = rows.map((cells, index) =>
    el(
      "tr",
      { "aria-current": isMine(index) || null },
      cells.map((cell, column) => el("td", { class: align[column] }, cell)),
    ),
  );
  return el(
    "div",
    { class: "scroll", role: "group", "aria-label": label, tabindex: 0 },
    el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, body)),
  );
}

/** What every page for printing has: its controls, and the frame of a sheet. */

import { el } from "../common/dom.js";
import { action } from "../common/forms.js";
import { heading } from "./parts.js";

/** @import { Child } from "../common/dom.js" */

/** The top of the page, which is not printed. @param {string} title @param {string} lead @param {Child[]} children */
export const printControls = (title, lead, ...children) =>
  el(
    "div",
    { class: "stack no-print" },
    heading(
      title,
      lead,
      action("Print", () => print(), { class: "button primary" }),
    ),
    ...children,
  );

/** One printed page. @param {string} over @param {string} title @param {Child} beside @param {Child[]} children */
export const page = (over, title, beside, ...children) =>
  el(
    "section",
    { class: "card stack sheet" },
    el(
      "header",
      {},
      el("div", {}, el("p", { class: "eyebrow" }, over), el("h2", {}, title)),
      beside,
    ),
    ...children,
  );

/** A line to write on. @param {string} name */
export const blank = (name) => el("p", { class: "blank" }, name);

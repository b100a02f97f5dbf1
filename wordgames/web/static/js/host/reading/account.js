/** The account of a paste or a file: what was read, its columns, and what was left out. */

import { el } from "../../common/dom.js";
import { plural } from "../../common/format.js";
import { field, select } from "../../common/forms.js";
import { notesNotice } from "./notes.js";

/**
 * @typedef {{ key: string, label: string, sample: string[], use: string, why: string | null }} Column
 * @typedef {object} Account
 * @property {Column[]} columns
 * @property {[use: string, name: string][]} uses
 * @property {string[]} notes
 * @property {string | null} question
 * @property {{ summary: string, headings: string[], left_out: string[] }} told
 */

// More than this many lines are folded away.
const FEW = 4;

/** @param {string} summary @param {boolean} open @param {import("../../common/dom.js").Child[]} children */
export const fold = (summary, open, ...children) =>
  el("details", { open }, el("summary", {}, summary), ...children);

/** @param {string[]} lines */
const sentences = (lines) =>
  el(
    "div",
    { class: "scrolled", tabindex: 0 },
    lines.map((line) => el("p", {}, line)),
  );

/**
 * A choice of use for each column.
 * @param {Account} account @param {boolean} open @param {(columns: string[]) => unknown} choose
 */
function columnChoices({ columns, uses, question }, open, choose) {
  if (columns.length < 2 && columns[0]?.use !== "skip") return null;
  const choosers = columns.map(({ use }) => select(uses, use));
  const chosen = () => choose(columns.map(({ key }, n) => `${key}=${choosers[n].value}`));
  const fields = columns.map(({ key, label, sample, why }, n) => {
    choosers[n].dataset.key = key;
    choosers[n].addEventListener("change", chosen);
    const hint = [`${sample.join(", ")}…`, why].filter(Boolean).join(" ");
    return field(`Column ${label}`, choosers[n], hint);
  });
  const agree = { type: "button", class: "button small", onclick: chosen };
  return fold(
    "Choose the columns",
    open || Boolean(question),
    el("div", { class: "choices" }, fields),
    question && el("button", agree, "These are right"),
  );
}

/**
 * @param {Account} account @param {HTMLElement} editor of what was read
 * @param {boolean} choosing whether the columns stay open @param {(columns: string[]) => unknown} choose
 */
export function accountParts(account, editor, choosing, choose) {
  const { question, notes, told } = account;
  const isLong = told.left_out.length > FEW;
  return [
    question && el("p", { class: "notice warn" }, `${question} Say which, below.`),
    notesNotice([...notes, ...(isLong ? [] : told.left_out)]),
    editor,
    columnChoices(account, choosing, choose),
    isLong && fold(`${told.left_out.length} left out, and why`, true, sentences(told.left_out)),
    told.headings.length > 0 &&
      fold(plural(told.headings.length, "heading"), false, sentences(told.headings)),
  ];
}

/** What was read, in a line, and as rows that the host can change before saving. */

import { el, fill } from "../../common/dom.js";
import { capital } from "../../common/format.js";
import { action, input } from "../../common/forms.js";
import { fold } from "./account.js";

/** @typedef {Record<string, string>} Item one name or entry, by its fields */

/**
 * The items are changed in place. One whose first field is emptied is left out.
 * @param {Item[]} items @param {string[]} fields @param {() => unknown} changed
 */
export function editor(items, fields, changed) {
  const line = el("p", { class: "scrolled read", tabindex: 0 });
  const show = () => {
    const texts = items.map((item) => item[fields[0]].trim()).filter(Boolean);
    fill(
      line,
      texts.map((text) => el("span", { class: "chip" }, text)),
    );
  };
  /** @param {Item} item @param {number} place */
  const row = (item, place) => {
    const boxes = fields.map((name) => {
      const label = capital(name);
      const box = input({ value: item[name], placeholder: label });
      box.ariaLabel = `${label} ${place + 1}`;
      box.addEventListener("input", () => {
        item[name] = box.value;
        show();
        changed();
      });
      // Enter would save the whole form in the middle of an edit.
      box.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
      return box;
    });
    return el("div", { class: "item" }, boxes);
  };
  const rows = el("div", { class: "scrolled edited" });
  const addRow = () => {
    const item = Object.fromEntries(fields.map((name) => [name, ""]));
    const added = rows.appendChild(row(item, items.push(item) - 1));
    added.querySelector("input")?.focus();
  };
  const hint = el("p", { class: "muted" }, `Empty a ${fields[0]} to leave it out.`);
  const add = action("Add a row", addRow, { class: "button small" });
  const folded = fold(
    "Edit what was read",
    false,
    rows,
    el("div", { class: "row spread" }, hint, add),
  );
  folded.addEventListener("toggle", () => fill(rows, items.map(row)), { once: true });
  show();
  return el("div", {}, line, folded);
}

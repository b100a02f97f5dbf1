/** A list that may be pasted or uploaded. The server does all the reading. */

import { el } from "../common/dom.js";
import { action, field } from "../common/forms.js";
import { host } from "./calls.js";

/** @typedef {ReturnType<typeof pasteOrUpload>} Source */

const SUFFIXES = ".txt,.csv,.tsv,.xlsx";

/** @param {string} name @param {string} hint @param {string} placeholder */
function pasteOrUpload(name, hint, placeholder) {
  const text = el("textarea", { rows: 6, placeholder, spellcheck: "false" });
  const label = `Or upload a file of ${name.toLowerCase()}`;
  const picker = el("input", { type: "file", accept: SUFFIXES, "aria-label": label });
  const file = () => picker.files?.[0];
  const show = () => {
    text.disabled = Boolean(file());
    drop.hidden = !file();
  };
  const dropFile = () => {
    picker.value = "";
    show();
  };
  const drop = action("Remove file", dropFile, { class: "button small quiet", hidden: true });
  drop.addEventListener("click", () => text.focus());
  picker.addEventListener("change", show);
  const or = el("div", { class: "row small" }, el("span", { class: "muted" }, "or"), picker, drop);
  return {
    element: el("div", { class: "stack source" }, field(name, text, hint), or),
    isEmpty: () => !file() && !text.value.trim(),
    /** A request's body, with these fields beside the list. @param {Record<string, string | boolean>} [fields] */
    body(fields = {}) {
      const chosen = file();
      if (!chosen) return { ...fields, text: text.value };
      const data = new FormData();
      for (const [key, value] of Object.entries(fields)) data.set(key, String(value));
      data.set("file", chosen);
      return data;
    },
    clear() {
      text.value = "";
      dropFile();
    },
  };
}

/** @param {string} hint */
export const namesSource = (hint) => pasteOrUpload("Names", hint, "Ada\nBen\nChloe");

/** @param {string} hint */
export const wordsSource = (hint) => pasteOrUpload("Words", hint, "ocean\nbrave\nforest");

/** @param {Source} source @returns {Promise<string[]>} */
export const namesIn = async (source) => (await host.post("/rosters", source.body())).names;

/** @param {import("./types.js").Skipped} entry */
export const whySkipped = ({ line, text, why }) =>
  `Line ${line}${text ? `, “${text}”,` : ""} was left out. ${why}`;

/** Names or words that are pasted or uploaded. The server reads them as they arrive. */

import { el, fill } from "../../common/dom.js";
import { plural } from "../../common/format.js";
import { action, field } from "../../common/forms.js";
import { messageOf } from "../../common/notify.js";
import { redraw } from "../../common/poll.js";
import { host } from "../calls.js";
import { accountParts } from "./account.js";
import { editor } from "./editor.js";

/**
 * @import { Account } from "./account.js"
 * @import { Item } from "./editor.js"
 * @typedef {{ items: Item[], account: Account }} Reading
 * @typedef {ReturnType<typeof pasteOrUpload>} Source
 * @typedef {object} Kind
 * @property {string} label
 * @property {string} placeholder
 * @property {string[]} fields an item's, of which it needs the first
 * @property {(body: object) => Promise<Reading>} read
 */

const SUFFIXES = ".txt,.md,.csv,.tsv,.xlsx,.ods,.docx,.json";
const PAUSE_MS = 500;

/** @type {Kind} */
const NAMES = {
  label: "Names",
  placeholder: "Ada\nBen\nChloe",
  fields: ["name"],
  async read(body) {
    const { names, account } = await host.post("/rosters/read", body);
    return { items: names.map((/** @type {string} */ name) => ({ name })), account };
  },
};

/** @type {Kind} */
const WORDS = {
  label: "Words",
  placeholder: "ocean\nbrave\nforest",
  fields: ["word", "meaning", "theme"],
  async read(body) {
    /** @type {{ words: Record<string, string | null>[], account: Account }} */
    const { words, account } = await host.post("/lists/read", body);
    const items = words.map(({ spelling, meaning, theme }) => ({
      word: spelling ?? "",
      meaning: meaning ?? "",
      theme: theme ?? "",
    }));
    return { items, account };
  },
};

/** @param {File | undefined} file @param {string} text @param {string[]} columns */
function bodyOf(file, text, columns) {
  if (!file) return { text, columns };
  const data = new FormData();
  for (const column of columns) data.append("columns", column);
  data.set("file", file);
  return data;
}

/** @param {Kind} kind @param {string} hint */
function pasteOrUpload({ label, placeholder, fields, read }, hint) {
  const text = el("textarea", { rows: 6, placeholder, spellcheck: "false" });
  const upload = `Or upload a file of ${label.toLowerCase()}`;
  const picker = el("input", { type: "file", accept: SUFFIXES, "aria-label": upload });
  const summary = el("p", { class: "summary", "aria-live": "polite" });
  const details = el("div", { class: "stack" });
  const file = () => picker.files?.[0];
  const isEmpty = () => !file() && !text.value.trim();
  /** @param {Item[]} items */
  const kept = (items) => items.filter((item) => item[fields[0]].trim());
  /** @type {Promise<Reading> | null} */
  let latest = null;
  let timer = 0;
  let isEdited = false;

  /** @param {Reading} reading @param {boolean} choosing */
  const draw = ({ items, account }, choosing) => {
    const edited = () => {
      isEdited = true;
      fill(summary, `Edited: ${plural(kept(items).length, fields[0])}.`);
    };
    fill(summary, account.told.summary);
    redraw(details, accountParts(account, editor(items, fields, edited), choosing, readNow));
  };
  /** @param {string[]} [columns] */
  const readNow = (columns = []) => {
    clearTimeout(timer);
    const reading = read(bodyOf(file(), text.value, columns));
    latest = reading;
    isEdited = false;
    reading.then(
      (answer) => latest === reading && draw(answer, columns.length > 0),
      (error) => {
        if (latest !== reading) return;
        latest = null; // so that saving tries again
        fill(summary, messageOf(error));
        fill(details);
      },
    );
    return reading;
  };
  const changed = (wait = 0) => {
    clearTimeout(timer);
    latest = null;
    text.disabled = Boolean(file());
    drop.hidden = !file();
    if (!isEmpty()) timer = setTimeout(() => readNow(), wait);
    else for (const part of [summary, details]) fill(part);
  };
  const dropFile = () => {
    picker.value = "";
    changed();
  };
  const drop = action("Remove file", dropFile, { class: "button small quiet", hidden: true });
  drop.addEventListener("click", () => text.focus());
  picker.addEventListener("change", () => changed());
  text.addEventListener("input", (event) =>
    changed(event instanceof InputEvent && event.inputType === "insertFromPaste" ? 0 : PAUSE_MS),
  );

  const or = el("div", { class: "row small" }, el("span", { class: "muted" }, "or"), picker, drop);
  const account = el("div", { class: "account stack small" }, summary, details);
  return {
    element: el("div", { class: "stack source" }, field(label, text, hint), or, account),
    isEmpty,
    /** What is to be saved, with the host's edits, and what they should know of the rest. */
    async settled() {
      const { items, account } = await (latest ?? readNow());
      if (account.question) throw new Error(`${account.question} Choose the columns.`);
      // Whoever has edited has seen the account, and may have put right what it says.
      const notes = isEdited ? [] : [...account.told.left_out, ...account.notes];
      if (!kept(items).length)
        throw new Error(`There are no ${label.toLowerCase()} in that. ${notes[0] ?? ""}`);
      return { items: kept(items), notes };
    },
    clear() {
      text.value = "";
      dropFile();
    },
  };
}

/** @param {string} hint */
export const namesSource = (hint) => pasteOrUpload(NAMES, hint);

/** @param {string} hint */
export const wordsSource = (hint) => pasteOrUpload(WORDS, hint);

/** @param {Source} source */
export async function namesIn(source) {
  const { items, notes } = source.isEmpty() ? { items: [], notes: [] } : await source.settled();
  return { names: items.map(({ name }) => name), notes };
}

/**
 * @param {Source} source @param {{ name: string, replace?: boolean, rename?: boolean }} fields
 * @returns {Promise<{ id: string, name: string, notes: string[] }>}
 */
export async function saveWords(source, fields) {
  const { items, notes } = await source.settled();
  const { id, name, account } = await host.post("/lists", { ...fields, entries: items });
  return { id, name, notes: [...notes, ...account.told.left_out] };
}

/** The meaning that one of a list's entries is taught by, and changing it. */

import { showDialog } from "../../common/dialogs.js";
import { el, fill } from "../../common/dom.js";
import { field, form, input } from "../../common/forms.js";
import { toast } from "../../common/notify.js";
import { host } from "../calls.js";
import { about } from "../parts.js";

/** @typedef {{ spelling: string, meaning: string | null, senses: string[] }} Entry */

/** @param {string} list its id @param {Entry} entry @param {() => void} onSaved */
function askForMeaning(list, entry, onSaved) {
  const text = input({ value: entry.meaning ?? entry.senses[0], spellcheck: "true" });
  const senses = entry.senses.map((sense) => {
    const use = () => {
      text.value = sense;
      text.focus();
    };
    return el("button", { type: "button", class: "button", onclick: use }, sense);
  });
  const save = async () => {
    const body = { word: entry.spelling, meaning: text.value };
    entry.meaning = (await host.put(`/lists/${list}/meanings`, body)).meaning;
    dialog.close();
    onSaved();
    toast("Saved, for the rounds and lessons that are made from now on.");
  };
  const hint = senses.length ? "Type your own, or press one of the dictionary’s." : "";
  const dialog = showDialog(
    `What does “${entry.spelling}” mean?`,
    form([field("Meaning", text, hint), ...senses], "Save", save),
  );
}

/** @param {string} list its id @param {Entry} entry */
export function meaningLine(list, entry) {
  const shown = el("span");
  const draw = () =>
    fill(
      shown,
      entry.meaning ?? entry.senses[0] ?? "No meaning: it is learnt by look, cover and write.",
    );
  draw();
  const change = {
    type: "button",
    class: "button small",
    onclick: () => askForMeaning(list, entry, draw),
  };
  return el(
    "small",
    {},
    shown,
    " ",
    el("button", change, about("Change", `the meaning of ${entry.spelling}`)),
  );
}

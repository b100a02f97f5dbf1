/** What the host is told once names or words are saved, which may be on the next page. */

import { el } from "../../common/dom.js";
import { recall, remember } from "../../common/memory.js";

/** @param {string[]} notes */
export const notesNotice = (notes) =>
  notes.length > 0 &&
  el(
    "div",
    { class: "notice warn" },
    notes.map((note) => el("p", {}, note)),
  );

/** @param {string} id a list's or a group's @param {string[]} notes */
export const carryNotes = (id, notes) => remember(`saved.${id}`, notes.length ? notes : null);

/** The notes, if this list or group has just been saved. They are shown once. @param {string} id */
export function carriedNotes(id) {
  const notes = recall(`saved.${id}`) ?? [];
  carryNotes(id, []);
  return notesNotice(notes);
}

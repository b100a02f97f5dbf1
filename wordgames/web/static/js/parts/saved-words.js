/** The words that a player has saved, each with a button that removes it or puts it back. */

import { call } from "../common/api.js";
import { showDialog } from "../common/dialogs.js";
import { el, fill, spoken } from "../common/dom.js";
import { messageOf } from "../common/notify.js";

/** @param {string} word @param {boolean} saved @param {() => unknown} [then] */
export function saveButton(word, saved, then) {
  const status = el("span", { class: "small muted", role: "status" });
  const draw = () => fill(button, saved ? "Remove" : "Save to My words", spoken(`: ${word}`));
  const change = async () => {
    const wanted = !saved;
    try {
      await call(wanted ? "POST" : "DELETE", "/api/me/words", { body: { word }, retry: wanted });
      saved = wanted;
      fill(status, saved ? "Saved to My words" : "Removed");
      draw();
      then?.();
    } catch (error) {
      fill(status, messageOf(error));
    }
  };
  const button = el("button", { type: "button", class: "button small", onclick: change });
  draw();
  return el("span", { class: "row" }, status, button);
}

/** @param {string[]} words @param {() => unknown} then called after each change */
export const showSaved = (words, then) =>
  showDialog(
    "Saved words",
    el(
      "ul",
      { class: "plain stack" },
      words.map((word) =>
        el("li", { class: "row spread" }, el("strong", {}, word), saveButton(word, true, then)),
      ),
    ),
    el(
      "p",
      { class: "small muted" },
      "A word that you missed stays in My words until you know it.",
    ),
  );

/** Asking the host to allow a link that the game refused. */

import { post } from "./api.js";
import { card } from "./cards.js";
import { el, fill, icon, spoken } from "./dom.js";
import { roundPath } from "./moves.js";
import { messageOf, toast } from "./notify.js";

/** @typedef {import("./moves.js").View} View */

/**
 * @param {View} view @param {string} word @param {import("./dom.js").Child} label
 * @param {() => string} [to] the word it should link to, if not the server's own choice
 */
function appealButton(view, word, label, to) {
  const button = el("button", { type: "button", class: "button small" }, icon("flag"), label);
  button.addEventListener("click", async () => {
    try {
      const path = `${roundPath(view.id)}/appeals`;
      toast((await post(path, { word, to: to?.() }, { retry: true })).message);
      fill(button, icon("check"), `Sent: ${word}`);
    } catch (error) {
      toast(messageOf(error));
    }
  });
  return button;
}

/** Buttons for the word just refused. @param {View} view */
export const appealsInPlay = (view) =>
  (view.can_appeal ?? []).map((word) =>
    appealButton(view, word, ["This should count", spoken(`: ${word}`)]),
  );

/** A card of the words that missed in an ended round. @param {View & { word?: string, board?: { word: string }[] }} view */
export function appealsCard(view) {
  if (!view.can_appeal?.length || !view.word) return null;
  const words = [view.word, ...(view.board ?? []).map(({ word }) => word)];
  const options = words.map((word) => el("option", {}, word));
  const to = el("select", {}, options);
  const buttons = view.can_appeal.map((word) => appealButton(view, word, word, () => to.value));
  return card(
    "Should one have counted?",
    el("p", {}, "Tap it to ask your host. If they agree, it counts in later rounds."),
    el("label", { class: "row" }, "It means the same as", to),
    el("div", { class: "row" }, buttons),
  );
}

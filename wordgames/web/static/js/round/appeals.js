/** Asking the host to allow a link that the game refused. */

import { post } from "../common/api.js";
import { card } from "../common/cards.js";
import { byId, el, fill, icon, spoken } from "../common/dom.js";
import { messageOf, toast } from "../common/notify.js";
import { showAppeals } from "../parts/appeal-news.js";
import { roundPath } from "./moves.js";

/** @typedef {import("./moves.js").View} View */

/**
 * @param {View} view @param {string} word @param {import("../common/dom.js").Child} label
 * @param {() => string} [to] the word it should link to, if not the server's own choice
 */
function appealButton(view, word, label, to) {
  const button = el("button", { type: "button", class: "button small" }, icon("flag"), label);
  button.addEventListener("click", async () => {
    try {
      const path = `${roundPath(view.id)}/appeals`;
      toast((await post(path, { word, to: to?.() }, { retry: true })).message);
      fill(button, icon("check"), `Sent: ${word}`);
      document.dispatchEvent(new Event("appealed"));
    } catch (error) {
      toast(messageOf(error));
    }
  });
  return button;
}

/** List the player's appeals, and announce any that has just been decided. @param {View} view @param {View | null} before */
export function tellOutcomes(view, before) {
  showAppeals(byId("appeal-news"), view.appeals);
  for (const { a, b, status, message } of view.appeals) {
    const was = before?.appeals.find((old) => old.a === a && old.b === b);
    if (was && was.status !== status) toast(`${a} – ${b}. ${message}`);
  }
}

/** Buttons for the word just refused. @param {View} view */
export const appealsInPlay = (view) =>
  (view.can_appeal ?? []).map((word) =>
    appealButton(view, word, ["This should count", spoken(`: ${word}`)]),
  );

/** The words that an appealed word may link to, and a label for choosing one. @typedef {{ label: string, words: string[] }} Targets */

/** A card of the words that missed in an ended round. @param {View} view @param {Targets} [targets] */
export function appealsCard(view, targets) {
  if (!view.can_appeal?.length || !targets) return null;
  const { label, words } = targets;
  const options = words.map((word) => el("option", {}, word));
  const to = el("select", {}, options);
  const buttons = view.can_appeal.map((word) => appealButton(view, word, word, () => to.value));
  return card(
    "Should one have counted?",
    el("p", {}, "Tap it to ask your host. If they agree, it counts from then on."),
    el("label", { class: "row" }, label, to),
    el("div", { class: "row" }, buttons),
  );
}

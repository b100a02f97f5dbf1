/** After a round, a member picks a try and the word it should have linked to, for the host to judge. */

import { appeal } from "../appeals.js";
import { showDialog } from "../dialogs.js";
import { el, fill } from "../dom.js";

/** @param {string[]} words */
const choice = (words) =>
  el(
    "select",
    {},
    words.map((word) => el("option", {}, word)),
  );

/** @param {import("./view.js").View} view */
export function offerAppeal({ id, word, board, can_appeal = [] }) {
  const tried = choice(can_appeal);
  const target = choice([word, ...board.map((rung) => rung.word)]);
  const answer = el("p", { class: "notice" });
  const send = async () => fill(answer, await appeal(id, tried.value, target.value));
  showDialog(
    "This should count",
    el("p", {}, "If your host agrees, it will count in later rounds. This round’s score stays."),
    el("label", { class: "field" }, "Your word", tried),
    el("label", { class: "field" }, "means the same as", target),
    el("button", { class: "button primary", onclick: send }, "Ask the host"),
    el("div", { role: "status" }, answer),
  );
}

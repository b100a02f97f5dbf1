/** Everything around the ladder: the seed, the counts, the pips, the tries and the same-root words. */

import { definable } from "../../common/definable.js";
import { animate, byId, el, fill, icon } from "../../common/dom.js";

/** @typedef {import("./view.js").View} View */

const PIPS = { landed: "check", missed: "close", retry: "undo", left: "" };

/** @param {View} view @param {View | null} before */
function drawPips({ pips }, before) {
  const marks = pips.map((pip, index) => {
    const fresh = before && before.pips[index] !== pip;
    return el(
      "span",
      { class: fresh ? "pop" : null, "data-pip": pip },
      PIPS[pip] && icon(PIPS[pip]),
    );
  });
  const counts = Object.keys(PIPS).map(
    (name) => `${pips.filter((pip) => pip === name).length} ${name}`,
  );
  fill(byId("pips"), marks).setAttribute("aria-label", `Entries: ${counts.join(", ")}`);
}

/** @param {string} id @param {string[]} words */
function drawAside(id, words) {
  const items = words.map((word) => el("li", { class: "chip" }, word));
  fill(byId(id), items);
  byId(`${id}-box`).hidden = !words.length;
}

/** The open hint stays in sight until its word lands. @param {View} view */
function drawHint({ can_hint, hint }) {
  byId("hint").hidden = !can_hint;
  fill(
    byId("clue"),
    hint && [
      el("strong", {}, `${hint.letter.toUpperCase()}…`),
      ` ${hint.meaning} `,
      el("span", { class: "muted" }, "(half points)"),
    ],
  );
}

/** @param {View} view @param {View | null} before */
export function drawTally(view, before) {
  if (!before) fill(byId("seed"), definable(view.word));
  byId("seed").style.setProperty("--letters", `${view.word.length}`);
  fill(byId("word-label"), `A synonym of ${view.word}, or of a word on the ladder`);
  fill(byId("score"), view.score);
  if (before && before.score !== view.score) animate(byId("score"), "pop");
  fill(byId("word-count"), view.board.length);
  fill(byId("try-count"), view.tries.length);
  fill(byId("entries-left"), view.entries_left);
  drawPips(view, before);
  drawHint(view);
  drawAside("tries", view.tries);
  drawAside("same-root", view.same_root);
  byId("blitz", HTMLInputElement).checked = view.blitz;
  byId("blitz-switch").hidden = !view.can_switch_modes;
  byId("finish").hidden = view.can_switch_modes;
}

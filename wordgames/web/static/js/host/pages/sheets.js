/** A lesson, a run or a date's dailies, to print for a class without devices. */

import { el, fill } from "../../common/dom.js";
import { action, check } from "../../common/forms.js";
import { asked, at, host } from "../calls.js";
import { hostPage } from "../frame.js";
import { answerKey, optionOf, pupilsSheet } from "../lessons/paper.js";
import { heading, stack } from "../parts.js";

/** @returns {Promise<{ title: string, sheets: import("../lessons/paper.js").Sheet[] }>} */
function askedSheets() {
  const group = { id: asked("group") || "none" };
  if (asked("lesson")) return host.get(`/lessons/${asked("lesson")}/sheets`);
  if (asked("run")) return host.get(at(group, `/runs/${asked("run")}/sheets`));
  return host.get(at(group, "/sheets"), { date: asked("date"), band: asked("band") });
}

hostPage(async () => {
  const { title, sheets } = await askedSheets();
  const pupils = check("Pupils’ sheets", true);
  const key = check("Answer key", true);
  /** @type {Map<string, ReturnType<typeof check>>} */
  const options = new Map();
  for (const { game } of sheets) {
    const words = optionOf(game);
    if (words) options.set(game, check(words));
  }
  const ticked = (/** @type {string} */ game) => Boolean(options.get(game)?.box.checked);
  const pages = el("div", { class: "sheets" });
  const draw = () =>
    fill(
      pages,
      pupils.box.checked && sheets.map((sheet) => pupilsSheet(title, sheet, ticked(sheet.game))),
      key.box.checked && answerKey(title, sheets),
    );
  const controls = stack(
    heading(
      "Sheets to print",
      "A page for each puzzle, and the key on a page of its own.",
      action("Print", () => print(), { class: "button primary" }),
    ),
    el(
      "div",
      { class: "checks", onchange: draw },
      pupils.label,
      key.label,
      [...options.values()].map(({ label }) => label),
    ),
  );
  controls.classList.add("no-print");
  return [controls, draw()];
});

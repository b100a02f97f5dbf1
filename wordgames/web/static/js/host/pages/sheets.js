/** A lesson, a run or a date's dailies, to print for a class without devices. */

import { el, fill } from "../../dom.js";
import { action, check } from "../../forms.js";
import { asked, at, host } from "../calls.js";
import { hostPage } from "../frame.js";
import { answerKey, pupilsSheet } from "../paper.js";
import { heading, stack } from "../parts.js";

/** @returns {Promise<{ title: string, sheets: import("../paper.js").Sheet[] }>} */
function askedSheets() {
  const group = { id: asked("group") || "none" };
  if (asked("lesson")) return host.get(`/lessons/${asked("lesson")}/sheets`);
  if (asked("run")) return host.get(at(group, `/runs/${asked("run")}/sheets`));
  return host.get(at(group, "/sheets"), { date: asked("date") });
}

hostPage(async () => {
  const { title, sheets } = await askedSheets();
  const pupils = check("Pupils’ sheets", true);
  const key = check("Answer key", true);
  const withTiles = check("Print TrimTram’s tiles, in place of calling them out");
  const pages = el("div", { class: "sheets" });
  const draw = () =>
    fill(
      pages,
      pupils.box.checked && sheets.map((sheet) => pupilsSheet(title, sheet, withTiles.box.checked)),
      key.box.checked && answerKey(title, sheets),
    );
  const hasTiles = sheets.some(({ game }) => game === "trimtram");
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
      hasTiles && withTiles.label,
    ),
  );
  controls.classList.add("no-print");
  return [controls, draw()];
});

/** A word list to print, for pupils with no device. */

import { el, fill, url } from "../../common/dom.js";
import { check } from "../../common/forms.js";
import { asked, host } from "../calls.js";
import { hostPage } from "../frame.js";
import { houseRulesChooser } from "../lessons/rules-chooser.js";
import { printControls } from "../printing.js";
import { notesNotice } from "../reading/notes.js";
import { keyPages, lookPages, matchPages, testPages } from "../words/sheets.js";

hostPage(async () => {
  const list = asked("list") || "none";
  const house = await houseRulesChooser();
  house.chooser.addEventListener("change", () =>
    location.replace(url("/host/worksheets", { list, group: house.chooser.value })),
  );
  /** @type {import("../words/sheets.js").Worksheets} */
  const sheets = await host.get(`/lists/${list}/sheets`, { group: house.group() });
  const kinds = [
    { ...check("Look, cover and write", true), pages: lookPages(sheets) },
    { ...check("Match the meanings", true), pages: matchPages(sheets) },
    { ...check("Test", true), pages: testPages(sheets) },
    { ...check("Answer key", true), pages: keyPages(sheets) },
  ].filter(({ pages }) => pages.length);
  const place = el("div", { class: "sheets" });
  const draw = () =>
    fill(
      place,
      kinds.flatMap(({ box, pages }) => (box.checked ? pages : [])),
    );
  const controls = printControls(
    "Worksheets",
    "For pupils with no device. The key has a page of its own.",
    house.element,
    notesNotice(sheets.notes),
    el(
      "div",
      { class: "checks", onchange: draw },
      kinds.map(({ label }) => label),
    ),
  );
  return [controls, draw()];
});

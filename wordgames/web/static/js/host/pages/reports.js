/** A page for each player's parent. */

import { note, notices } from "../../common/cards.js";
import { el } from "../../common/dom.js";
import { dateInWords } from "../../common/format.js";
import { asked, at, host } from "../calls.js";
import { hostPage } from "../frame.js";
import { page, printControls } from "../printing.js";
import { progressOf } from "../words/progress.js";

const ADVICE =
  "A word is known once it is spelt right, with no help, on two different days. To help at home, read out a meaning, let your child write the word, and check it together. Five minutes is plenty.";

hostPage(async () => {
  const path = at({ id: asked("group") || "none" }, "/words/reports");
  /** @type {{ group: string, weeks: string[], reports: import("../words/progress.js").Report[], warnings: string[] }} */
  const { group, weeks, reports, warnings } = await host.get(path, { player: asked("player") });
  const today = dateInWords(weeks[weeks.length - 1], { dateStyle: "long" });
  const controls = printControls(
    "Pages for parents",
    "One for each player. None names another child.",
    notices(warnings),
  );
  const pages = reports.map((report) =>
    page(group, `${report.name}’s words`, note(today), progressOf(report, weeks), note(ADVICE)),
  );
  return [controls, el("div", { class: "sheets" }, pages)];
});

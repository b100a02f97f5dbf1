/** A lesson, a run or a date's dailies, to print for a class without devices. */

import { notices } from "../../common/cards.js";
import { el, fill, url } from "../../common/dom.js";
import { check, field, select } from "../../common/forms.js";
import { asked, at, host } from "../calls.js";
import { hostPage } from "../frame.js";
import { answerKey, optionOf, pupilsSheet } from "../lessons/paper.js";
import { shortDate } from "../parts.js";
import { printControls } from "../printing.js";

/**
 * @typedef {{ group: { id: string, name: string }, run: import("../types.js").ListedRun }} OtherWords
 * @typedef {{ title: string, sheets: import("../lessons/paper.js").Sheet[], other_words?: OtherWords[], blocked_by?: { name: string }[] }} Sheets
 */

const SAVED = "saved";

/** @param {{ id: string }} group @param {string} run @returns {Promise<Sheets>} */
const runSheets = (group, run) => host.get(at(group, `/runs/${run}/sheets`));

/** @returns {Promise<Sheets>} */
function askedSheets() {
  const group = { id: asked("group") || "none" };
  if (asked("lesson")) return host.get(`/lessons/${asked("lesson")}/sheets`);
  if (asked("run")) return runSheets(group, asked("run"));
  return host.get(at(group, "/sheets"), { date: asked("date"), band: asked("band") });
}

/** A class may have a lesson with fresh words. While it does, those are the ones to print. @param {OtherWords[]} others */
function wordsChooser(others) {
  const wanted = asked("words") || others.find(({ run }) => run.live)?.run.id;
  /** @type {[string, string][]} */
  const choices = others.map(({ group, run }) => [
    run.id,
    `${group.name}’s, ${run.live ? "on now" : shortDate(run.date)}`,
  ]);
  const chooser = select([[SAVED, "The saved ones"], ...choices], wanted);
  chooser.addEventListener("change", () =>
    location.replace(url("/host/sheets", { lesson: asked("lesson"), words: chooser.value })),
  );
  return {
    element:
      others.length > 0 &&
      field("Words", chooser, "A class has had other words than the saved ones."),
    chosen: others.find(({ run }) => run.id === wanted),
  };
}

/** @param {{ name: string }} group */
const blockWarning = ({ name }) =>
  `A word on these sheets is blocked for ${name}. Start the lesson with them, and print theirs.`;

hostPage(async () => {
  const saved = await askedSheets();
  const { element: words, chosen } = wordsChooser(saved.other_words ?? []);
  const {
    title,
    sheets,
    blocked_by = [],
  } = chosen ? await runSheets(chosen.group, chosen.run.id) : saved;
  const pupils = check("Pupils’ sheets", true);
  const key = check("Answer key", true);
  /** @type {Map<string, ReturnType<typeof check>>} */
  const options = new Map();
  for (const { game } of sheets) {
    const option = optionOf(game);
    if (option) options.set(game, check(option));
  }
  const ticked = (/** @type {string} */ game) => Boolean(options.get(game)?.box.checked);
  const pages = el("div", { class: "sheets" });
  const draw = () =>
    fill(
      pages,
      pupils.box.checked && sheets.map((sheet) => pupilsSheet(title, sheet, ticked(sheet.game))),
      key.box.checked && answerKey(title, sheets),
    );
  const controls = printControls(
    "Sheets to print",
    "A page for each puzzle, and the key on a page of its own.",
    words,
    notices(blocked_by.map(blockWarning)),
    el(
      "div",
      { class: "checks", onchange: draw },
      pupils.label,
      key.label,
      [...options.values()].map(({ label }) => label),
    ),
  );
  return [controls, draw()];
});

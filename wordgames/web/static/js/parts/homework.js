/** A member's homework and missed lessons, on the front page. */

import { get } from "../common/api.js";
import { notices } from "../common/cards.js";
import { el, icon } from "../common/dom.js";
import { dateInWords } from "../common/format.js";
import { redraw, watch } from "../common/poll.js";
import { openPuzzle } from "./lesson.js";
import { hasEnded } from "./puzzles.js";

/**
 * @typedef {import("./lesson.js").Work & { kind: string, date: string, due: string | null, days_left: number | null, late: boolean }} Homework
 */

const POLL_MS = 30000;

/** @param {Homework} homework */
function when({ date, due, days_left, finished }) {
  if (due === null || days_left === null)
    return `Missed on ${dateInWords(date, { day: "numeric", month: "long" })}`;
  if (days_left < 0) return `Was due ${dateInWords(due)}`;
  return `Due ${(!finished && ["today", "tomorrow"][days_left]) || dateInWords(due)}`;
}

/** @param {Homework} homework @param {boolean} first */
function standing({ finished, puzzles }, first) {
  if (finished) return el("span", { class: "chip good" }, icon("check"), "Done");
  const words = puzzles.some(({ round }) => round) ? "Resume" : "Start";
  return el("span", { class: first ? "button small primary" : "button small" }, words);
}

/** @param {Homework} homework @param {boolean} first */
function line(homework, first) {
  const { id, title, late, next, puzzles } = homework;
  const ended = puzzles.filter(hasEnded).length;
  const done = next && ended && `${ended} of ${puzzles.length} done`;
  const detail = [when(homework), done].filter(Boolean).join(" · ");
  const onclick = (/** @type {Event} */ event) => openPuzzle(event, next ?? puzzles.length, id);
  return el(
    "li",
    {},
    el(
      "a",
      { class: "puzzle", href: "#homework", "data-key": id, onclick },
      el("span", { class: "name" }, title, el("small", { class: "muted" }, detail)),
      late && el("span", { class: "chip warn" }, "Late"),
      standing(homework, first),
    ),
  );
}

/**
 * Keep an element showing what is due, the soonest first.
 * @param {HTMLElement} place @param {() => boolean} inLesson whether a lesson has the main button
 */
export const watchHomework = (place, inLesson) =>
  watch(
    async () => ({ ...(await get("/api/homework")), busy: inLesson() }),
    (
      /** @type {{ homework: Homework[], warnings: string[], busy: boolean }} */ {
        homework,
        warnings,
        busy,
      },
    ) => {
      const lines = homework.map((each, index) => line(each, !index && !busy));
      const card = el(
        "section",
        { class: "card lesson" },
        el("h2", {}, "Homework"),
        notices(warnings),
        el("ul", { class: "plain puzzles" }, lines),
      );
      redraw(place, card).hidden = !lines.length && !warnings.length;
    },
    POLL_MS,
  );

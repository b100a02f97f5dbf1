/** A member's lesson: its card on the front page, and the way from one puzzle to the next. */

import { get, post } from "../common/api.js";
import { el, fill, icon, url } from "../common/dom.js";
import { puzzleName } from "../common/format.js";
import { announce, messageOf, toast } from "../common/notify.js";
import { watch } from "../common/poll.js";
import { lessonBoard } from "./lesson-board.js";
import { puzzleRow } from "./puzzles.js";

/**
 * @typedef {import("./puzzles.js").Puzzle & { number: number, round: string | null, replay: boolean }} Task
 * @typedef {{ id: string, title: string, live: boolean, finished: boolean, next: number | null, puzzles: Task[] }} Lesson
 * @typedef {import("./lesson-board.js").Row} Row
 */

const POLL_MS = 5000;

/** Open one of the lesson's puzzles. @param {Event} event @param {number} number */
async function openPuzzle(event, number) {
  event.preventDefault();
  try {
    const view = await post("/api/lesson/rounds", { number }, { retry: true });
    location.assign(url(`/${view.game}`, { round: view.id }));
  } catch (error) {
    toast(messageOf(error));
  }
}

/** The button that opens the very puzzle it names, or null if none is left. @param {Lesson | null} lesson */
function nextButton(lesson) {
  if (!lesson?.live || !lesson.next) return null;
  const { number, replay } = lesson.puzzles[lesson.next - 1];
  const words = `Next: puzzle ${number} of ${lesson.puzzles.length}${replay ? ", again" : ""}`;
  const onclick = (/** @type {Event} */ event) => openPuzzle(event, number);
  return el("button", { class: "button primary", onclick }, words, icon("right"));
}

/**
 * Follow where to go after a lesson's round, since the host may grant a replay or end the lesson.
 * @param {(next: HTMLElement | null) => unknown} show
 */
export const watchOnward = (show) =>
  watch(
    () => get("/api/lesson"),
    ({ lesson }) => show(nextButton(lesson)),
    POLL_MS,
  );

/** @param {Task} task @param {Lesson} lesson */
function taskItem(task, { live, next }) {
  const name = `${task.number}. ${puzzleName(task)}${task.replay ? " (replay)" : ""}`;
  const starts = live && task.number === next && !task.round;
  // A round has no address until it has begun.
  const href = task.round ? url(`/${task.game}`, { round: task.round }) : starts ? "#lesson" : null;
  const row = puzzleRow(task, name, href, live ? "Later" : "Not played");
  if (starts) row.addEventListener("click", (event) => openPuzzle(event, task.number));
  return el("li", { "data-game": task.game }, row);
}

/** @param {Lesson} lesson @param {Row[]} rows */
function lessonCard(lesson, rows) {
  const state = lesson.live ? (lesson.finished ? "All done" : "On now") : "Ended";
  const tasks = lesson.puzzles.map((task) => taskItem(task, lesson));
  return el(
    "section",
    { class: "card lesson" },
    el("p", { class: "eyebrow" }, `Lesson · ${state}`),
    el("h2", {}, lesson.title),
    el("ul", { class: "plain puzzles" }, tasks),
    rows.length > 0 && lessonBoard(lesson.puzzles, rows),
  );
}

/** @returns {Promise<{ lesson: Lesson | null, rows: Row[] }>} */
async function lookAtLesson() {
  const { lesson } = await get("/api/lesson");
  const over = lesson && (lesson.finished || !lesson.live);
  return { lesson, rows: over ? (await get("/api/lesson/board")).rows : [] };
}

/**
 * Keep an element showing the lesson, which the host may start or end at any time.
 * @param {HTMLElement} place @param {(busy: boolean) => void} onChange told whether it has puzzles left to play
 */
export function watchLesson(place, onChange) {
  let drawn = false;
  return watch(
    lookAtLesson,
    ({ lesson, rows }) => {
      if (drawn && place.hidden && lesson?.live) announce(`A lesson has started: ${lesson.title}.`);
      drawn = true;
      fill(place, lesson && lessonCard(lesson, rows)).hidden = !lesson;
      onChange(Boolean(lesson?.live && !lesson.finished));
    },
    POLL_MS,
  );
}

/** A member's lesson: its card on the front page, and the way from one puzzle to the next. */

import { get, post } from "../common/api.js";
import { el, fill, icon, url } from "../common/dom.js";
import { puzzleName } from "../common/format.js";
import { announce, messageOf, toast } from "../common/notify.js";
import { watch } from "../common/poll.js";
import { lessonBoard } from "./lesson-board.js";
import { puzzleRow } from "./puzzles.js";

/**
 * @typedef {import("./puzzles.js").Puzzle & { number: number, round: string | null }} Task
 * @typedef {{ id: string, title: string, live: boolean, finished: boolean, next: number | null, puzzles: Task[] }} Lesson
 * @typedef {import("./lesson-board.js").Row} Row
 */

const POLL_MS = 5000;

/** Open the lesson's next puzzle. @param {Event} event */
async function playNext(event) {
  event.preventDefault();
  try {
    const view = await post("/api/lesson/rounds", {}, { retry: true });
    location.assign(url(`/${view.game}`, { round: view.id }));
  } catch (error) {
    toast(messageOf(error));
  }
}

/** Where to go after a lesson's round. */
export async function lessonOnward() {
  /** @type {{ lesson: Lesson | null }} */
  const { lesson } = await get("/api/lesson");
  if (!lesson?.live || !lesson.next) return null;
  const words = `Next: puzzle ${lesson.next} of ${lesson.puzzles.length}`;
  return el("button", { class: "button primary", onclick: playNext }, words, icon("right"));
}

/** @param {Task} task @param {Lesson} lesson */
function taskItem(task, { live, next }) {
  const name = `${task.number}. ${puzzleName(task)}`;
  const starts = live && task.number === next && !task.round;
  // A round has no address until it has begun.
  const href = task.round ? url(`/${task.game}`, { round: task.round }) : starts ? "#lesson" : null;
  const row = puzzleRow(task, name, href, live ? "Later" : "Not played");
  if (starts) row.addEventListener("click", playNext);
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

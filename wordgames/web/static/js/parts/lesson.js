/** A member's lesson: its card on the front page, and the way between its puzzles, or a homework's. */

import { get, post } from "../common/api.js";
import { el, fill, icon, url } from "../common/dom.js";
import { puzzleName } from "../common/format.js";
import { announce, messageOf, toast } from "../common/notify.js";
import { watch } from "../common/poll.js";
import { lessonBoard } from "./lesson-board.js";
import { hasEnded, puzzleRow } from "./puzzles.js";

/**
 * @typedef {import("./puzzles.js").Puzzle & { number: number, round: string | null, replay: boolean, can_open: boolean }} Task
 * @typedef {{ id: string, title: string, finished: boolean, next: number | null, puzzles: Task[] }} Work
 * @typedef {Work & { live: boolean, missed: boolean }} Lesson
 * @typedef {import("./lesson-board.js").Row} Row
 */

const POLL_MS = 5000;

/**
 * Open a puzzle of the lesson, or of a homework.
 * @param {Event} event @param {number} number @param {string | null} [homework] its id
 */
export async function openPuzzle(event, number, homework) {
  event.preventDefault();
  try {
    const path = homework ? `/api/homework/${homework}/rounds` : "/api/lesson/rounds";
    const view = await post(path, { number }, { retry: true });
    location.assign(url(`/${view.game}`, { round: view.id }));
  } catch (error) {
    toast(messageOf(error));
  }
}

/** A homework as it stands, or else the lesson. @param {string | null} homework @returns {Promise<Work | null>} */
async function lookAtWork(homework) {
  if (!homework) return (await get("/api/lesson")).lesson;
  /** @type {{ homework: Work[] }} */
  const all = await get("/api/homework");
  return all.homework.find(({ id }) => id === homework) ?? null;
}

/**
 * Leave a round as it stands, for the next puzzle that has yet to end.
 * @param {Event} event @param {import("../round/moves.js").View} view
 */
export async function setAside(event, { id, homework }) {
  const puzzles = (await lookAtWork(homework))?.puzzles ?? [];
  const here = puzzles.findIndex(({ round }) => round === id);
  const others = [...puzzles.slice(here + 1), ...puzzles.slice(0, Math.max(here, 0))];
  const other = others.find((task) => task.can_open && !hasEnded(task));
  if (other) await openPuzzle(event, other.number, homework);
  else location.assign(url("/"));
}

/**
 * The button that opens the very puzzle it names, or null if none is left.
 * @param {Work | null} work @param {string | null} homework
 */
function nextButton(work, homework) {
  if (!work?.next) return null;
  const { number, replay, round } = work.puzzles[work.next - 1];
  const lead = round && !replay ? "Back to" : "Next:";
  const words = `${lead} puzzle ${number} of ${work.puzzles.length}${replay ? ", again" : ""}`;
  const onclick = (/** @type {Event} */ event) => openPuzzle(event, number, homework);
  return el("button", { class: "button primary", onclick }, words, icon("right"));
}

/**
 * Follow where to go after a lesson's round, since the host may grant a replay or end the lesson.
 * @param {string | null} homework @param {(next: HTMLElement | null) => unknown} show
 */
export const watchOnward = (homework, show) =>
  watch(
    () => lookAtWork(homework),
    (work) => show(nextButton(work, homework)),
    POLL_MS,
  );

/** @param {Task} task @param {Lesson} lesson */
function taskItem(task, { live }) {
  const name = `${task.number}. ${puzzleName(task)}${task.replay ? " (replay)" : ""}`;
  const starts = task.can_open && !task.round;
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
  // The homework's card has it.
  if (lesson?.missed) return { lesson: null, rows: [] };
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

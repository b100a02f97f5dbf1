/** Making or changing a lesson, with each puzzle previewed. */

import { note } from "../../common/cards.js";
import { el, icon, url } from "../../common/dom.js";
import { puzzleName } from "../../common/format.js";
import { action, field, form, input } from "../../common/forms.js";
import { gameNamed, parInWords } from "../../common/games.js";
import { announce } from "../../common/notify.js";
import { redraw } from "../../common/poll.js";
import { answerOf } from "../../parts/answer.js";
import { asked, host } from "../calls.js";
import { hostPage } from "../frame.js";
import { puzzleForm } from "../lessons/puzzle-form.js";
import { houseRulesChooser } from "../lessons/rules-chooser.js";
import { about, card, chip, columns, heading, link, row, stack } from "../parts.js";

/** @import { Puzzle, WordList } from "../types.js" */

/** @typedef {{ test?: boolean | null, list?: string | null, words?: string[] }} Request */

/** @type {Puzzle[]} */
let puzzles = [];
let unsaved = false;
/** @type {Awaited<ReturnType<typeof houseRulesChooser>>} */
let house;
const place = stack();

/** A puzzle unlike those in the lesson. @param {Request} request @returns {Promise<Puzzle & { more?: boolean }>} */
function preview(request) {
  // A test may ask for the very words that the lesson has taught.
  const alike = puzzles.filter(({ test }) => test === Boolean(request.test));
  return host.post("/puzzles", {
    ...request,
    group: house.group(),
    avoid: alike.map(({ key }) => key),
  });
}

/** @param {Puzzle[]} changed @param {string} outcome */
function change(changed, outcome) {
  puzzles = changed;
  unsaved = true;
  draw();
  announce(outcome);
}

/** @param {Puzzle} puzzle @param {number} index */
function puzzleCard(puzzle, index) {
  const name = `puzzle ${index + 1}`;
  const others = () => puzzles.filter((each) => each !== puzzle);
  /** @type {(words: string, work: () => unknown, key?: string) => HTMLElement} */
  const button = (words, work, key = `${words}-${index}`) =>
    action(about(words, name), work, { class: "button small", "data-key": key });
  const reword = async () => {
    const other = await preview({ ...puzzle, words: [] });
    const swapped = puzzles.map((each) => (each === puzzle ? other : each));
    change(swapped, `Puzzle ${index + 1} has other words.`);
  };
  const raise = () => {
    const rest = others();
    rest.splice(index - 1, 0, puzzle);
    change(rest, `It is now puzzle ${index}.`);
  };
  return el(
    "li",
    { class: "card stack edged", "data-game": puzzle.game },
    el(
      "div",
      { class: "row spread" },
      el("h2", {}, `${index + 1}. ${puzzleName(puzzle)}`),
      row(
        puzzle.hard && chip("Hard mode"),
        puzzle.test && chip("Test"),
        puzzle.seconds && chip([icon("clock"), `${puzzle.seconds} s`]),
        puzzle.par != null && chip(parInWords(puzzle.game, puzzle.par)),
      ),
    ),
    answerOf(puzzle.game, puzzle.solution),
    row(
      !gameNamed(puzzle.game).on_lists && button("Other words", reword),
      index > 0 && button("Move up", raise, `up-${puzzle.game}-${puzzle.key}`),
      button("Remove", () => change(others(), "Removed.")),
    ),
  );
}

function draw() {
  const none = el("div", { class: "card center" }, note("No puzzles yet. Add the first."));
  const cards = el("ol", { class: "plain stack", id: "puzzles" }, puzzles.map(puzzleCard));
  redraw(place, puzzles.length ? cards : none);
}

addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

hostPage(async () => {
  const id = asked("lesson");
  /** @type {[{ lists: WordList[] }, import("../types.js").Lesson | null]} */
  const [{ lists }, lesson] = await Promise.all([
    host.get("/lists"),
    id ? host.get(`/lessons/${id}`) : null,
  ]);
  house = await houseRulesChooser();
  puzzles = lesson?.puzzles ?? [];
  draw();
  const named = lesson?.title ?? lists.find((list) => list.id === asked("list"))?.name;
  const title = input({ required: true, value: named });
  const add = async (/** @type {Request} */ request) => {
    const puzzle = await preview(request);
    change([...puzzles, puzzle], `Added ${puzzleName(puzzle)}: ${puzzle.words[0]}.`);
    if (puzzle.more) await add({ ...request, list: puzzle.list });
  };
  const save = async () => {
    const body = { title: title.value, puzzles, group: house.group() };
    await (id ? host.put(`/lessons/${id}`, body) : host.post("/lessons", body));
    unsaved = false;
    location.assign(url("/host/lessons"));
  };
  const cancel = link("Cancel", url("/host/lessons"), "quiet");
  return [
    heading(
      id ? "Edit the lesson" : "New lesson",
      "The answers show here, so keep it off the projector.",
    ),
    columns(place, [
      card("Add a puzzle", house.element, puzzleForm(lists, asked("list"), add)),
      el("div", { class: "card" }, form([field("Title", title)], "Save the lesson", save, cancel)),
    ]),
  ];
});

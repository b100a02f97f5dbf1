/** The guess rows, and typing into the open one. A real text field lies unseen over that row. */

import { animate, byId, el, fill } from "../../common/dom.js";
import { cell } from "./tiles.js";

/** @typedef {import("./view.js").View} View */

export const field = byId("guess", HTMLInputElement);
const openRow = el("div", { class: "guess-row open", "aria-hidden": true });
/** The letters known in each place, noted in its corner until typed over. @type {(string | null)[]} */
let places = [];

/** The letters in the field, without accents or anything else. */
export const typed = () =>
  field.value
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^a-z]/g, "")
    .slice(0, places.length);

function drawOpenRow() {
  const letters = typed();
  const cells = places.map((known, place) => {
    const box = cell(letters[place] ?? known ?? "");
    box.classList.add(letters[place] ? "typed" : "known");
    box.classList.toggle("next", place === Math.min(letters.length, places.length - 1));
    return box;
  });
  fill(openRow, cells);
}

/** @param {string} text */
export function setTyped(text) {
  field.value = text;
  field.value = typed();
  drawOpenRow();
}

/** Take the focus, unless on a touch screen, where it would raise a second keyboard. */
export function focusField() {
  if (matchMedia("(pointer: fine)").matches) field.focus({ preventScroll: true });
}

export const shakeOpenRow = () => animate(openRow, "shake");

/** @param {View} view @param {View | null} before */
export function drawGuesses(view, before) {
  places = view.places;
  const made = byId("made");
  // Rows already shown are left alone, so that a quick next move doesn't cut their animation short.
  for (const { word, marks } of view.guesses.slice(made.children.length)) {
    const cells = marks.map((mark, place) => cell(word[place], mark));
    made.append(
      el("li", { class: before ? "guess-row turning" : "guess-row", "data-define": word }, cells),
    );
  }
  const blanks = Array.from({ length: view.guesses_left - 1 }, () =>
    el(
      "div",
      { class: "guess-row", "aria-hidden": true },
      places.map(() => cell("")),
    ),
  );
  if (!before) field.after(openRow);
  fill(byId("blank-rows"), blanks).hidden = !blanks.length;
  byId("typing").hidden = !view.guesses_left;
  made.hidden = !view.guesses.length;
  const number = view.guesses.length + 1;
  field.setAttribute("aria-label", `Guess ${number} of ${view.guesses.length + view.guesses_left}`);
  drawOpenRow();
}

// Android's keyboards compose a word as it is typed, and break if the field is rewritten under them.
field.addEventListener("input", (event) =>
  event instanceof InputEvent && event.isComposing ? drawOpenRow() : setTyped(field.value),
);
field.addEventListener("compositionend", () => setTyped(field.value));
// The caret can't be seen, so it stays at the end.
for (const type of ["click", "keyup"]) {
  field.addEventListener(type, () => {
    const end = field.value.length;
    if (field.selectionEnd !== end) field.setSelectionRange(end, end);
  });
}

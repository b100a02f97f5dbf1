/** The on-screen keyboard, which shows what is known of each letter. */

import { byId, el, fill, icon } from "../../common/dom.js";
import { field, focusField, setTyped, typed } from "./guesses.js";
import { face } from "./tiles.js";

const ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

// Out of the tab order: anyone with a Tab key has letter keys too.
const key = (/** @type {import("../../common/dom.js").Attributes} */ attributes) =>
  el("button", { type: "button", class: "key", tabindex: -1, ...attributes });

const letterKeys = new Map(
  [...ROWS.join("")].map((letter) => [
    letter,
    key({ "data-key": letter, onclick: () => setTyped(typed() + letter) }),
  ]),
);
const enter = fill(key({ type: "submit", class: "key long enter" }), "Guess");
const erase = fill(
  key({ class: "key long", "aria-label": "Erase", onclick: () => setTyped(typed().slice(0, -1)) }),
  icon("erase"),
);

const rows = ROWS.map((row) => [...row].map((letter) => letterKeys.get(letter)));
rows[2] = [enter, ...rows[2], erase];
fill(
  byId("keyboard"),
  rows.map((keys) => el("div", {}, keys)),
).addEventListener("mousedown", (event) => {
  // So that Enter next makes the guess, and doesn't press Draw again.
  event.preventDefault();
  focusField();
});

// A letter typed anywhere on the page goes to the guess.
document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  const elsewhere = ctrlKey || metaKey || altKey || document.querySelector("dialog[open]");
  if (!elsewhere && /^(\p{L}|Backspace)$/u.test(key)) field.focus();
});

/** @param {import("./view.js").View} view */
export function drawKeyboard({ letters, hand }) {
  for (const [letter, button] of letterKeys) {
    fill(button, face(letter, letters[letter]));
    button.dataset.mark = letters[letter] ?? "";
    const held = hand.some((tile) => tile.letter === letter && !tile.struck);
    button.classList.toggle("held", held && !letters[letter]);
  }
}

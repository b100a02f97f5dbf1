/** The question in hand: a word to meet, choose, spell or copy. */

import { animate, byId, el, fill, icon, spoken } from "../../common/dom.js";
import { layTiles, markedRow, named } from "./tiles.js";

/** @typedef {import("./view.js").View} View */

const ASKS = { meet: "Meet", choose: "Choose", spell: "Spell", copy: "Copy" };
const LONG = 20; // letters
const COVERED = { ...ASKS, meet: "Look at", spell: "Write" };

/** Whether another task has come up. @param {View} view @param {View | null} before */
export const isNewTask = (view, before) => view.done !== before?.done || view.step !== before.step;

/** A sentence, with a ruled line for each gap. @param {string | null} text */
const withGaps = (text) =>
  (text?.split("___") ?? []).flatMap((part, index) => [
    index > 0 && el("span", { class: "gap" }, spoken("blank")),
    part,
  ]);

/** Show what is being typed in the entry's places, around the letters drawn. @param {View} view */
export function drawSlots({ letters }) {
  const typed = [...byId("word", HTMLInputElement).value];
  const faces = letters.map((given, place) => {
    if (given === " " || given === "-") return { letter: given };
    if (given) return { letter: given, mark: "drawn" };
    return typed[place]?.trim() ? { letter: typed[place] } : { letter: null, mark: "empty" };
  });
  const count = letters.filter((given) => given !== " " && given !== "-").length;
  const given = letters.flatMap((letter, place) =>
    letter ? `${named(letter)} at ${place + 1}` : [],
  );
  layTiles(byId("slots"), faces, [`${count} letters`, ...given].join(", "));
}

/** @param {View} view @param {View | null} before @param {(move: string) => unknown} play */
export function drawQuestion(view, before, play) {
  const { step, written, cover } = view;
  if (!step) return;
  const fresh = isNewTask(view, before);
  const typing = step === "spell" || step === "copy";
  const left = step === "spell" && view.tries.length > 0 && view.tries_left;
  const tries = left ? ` · ${left} more ${left > 1 ? "tries" : "try"}` : "";
  byId("ask").textContent = `${(cover ? COVERED : ASKS)[step]} the word${tries}`;
  byId("earlier").hidden = !view.earlier;
  const letters = [...(written ?? "")];
  const spelt = `${written}: ${letters.map(named).join(" ")}`;
  if (fresh) {
    byId("word", HTMLInputElement).value = "";
    const faces = letters.map((letter) => ({ letter }));
    layTiles(byId("shown"), faces, written ? spelt : "").classList.add("dealt");
    if (before) animate(byId("question"), "rise");
  }
  const unseen = cover && step === "spell" && "Now write the word that you saw.";
  fill(byId("meaning"), unseen || withGaps(view.meaning));
  fill(byId("example"), withGaps(view.example));
  fill(
    byId("tries"),
    view.tries.map((marks) => el("li", {}, markedRow(marks))),
  );
  drawSlots(view);
  if (!fresh && view.turn !== before?.turn) showMove(view, /** @type {View} */ (before));

  const choices = view.choices.map((word, index) =>
    el(
      "button",
      {
        type: "button",
        class: word.length > LONG ? "button long" : "button",
        value: word,
        onclick: () => play(word),
      },
      el("small", { "aria-hidden": true }, index + 1),
      view.written_choices[index],
    ),
  );
  if (fresh || view.turn !== before?.turn) fill(byId("choices"), choices).hidden = !choices.length;
  fill(byId("next"), cover ? "Cover it" : "Got it", icon("right")).hidden = step !== "meet";
  byId("entry").hidden = !typing;
  byId("draw").hidden = step !== "spell" || view.test;
  byId("draw").setAttribute("aria-disabled", `${!view.can_draw}`);
}

/** Animate a move that left the same task in hand. @param {View} view @param {View} before */
function showMove(view, before) {
  const drawn = view.letters.findIndex((letter, place) => letter && !before.letters[place]);
  if (drawn >= 0) {
    const spaces = view.letters.slice(0, drawn).filter((letter) => letter === " ").length;
    byId("slots").querySelectorAll(".tile")[drawn - spaces].classList.add("dropped");
    animate(byId("urn"), "tipped");
  } else if (view.step === "choose") animate(byId("choices"), "shake");
  else byId("tries").lastElementChild?.classList.add("dealt");
}

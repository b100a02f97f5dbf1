/** Practice's page: turns presses and typing into moves, and keeps the focus on the next one. */

import { byId } from "../../common/dom.js";
import { recall, remember } from "../../common/memory.js";
import { announce } from "../../common/notify.js";
import { focusField, onEntry } from "../../round/entry.js";
import { Round } from "../../round/round.js";
import { drawPath } from "./path.js";
import { drawQuestion, drawSlots, isNewTask } from "./question.js";
import { hush, localVoice, sayWord, watchVoices } from "./speech.js";

/** @typedef {import("./view.js").View} View */

const field = byId("word", HTMLInputElement);
const aloud = byId("aloud", HTMLInputElement);
let waiting = false;

/** @type {Round<View>} */
const round = new Round({
  game: "practice",
  draw(view, before) {
    drawPath(view, before);
    drawQuestion(view, before, play);
    offerVoice();
    byId("say").dataset.verdict = (view.turn !== before?.turn && view.verdict) || "";
    byId("as-test").hidden = view.test || !view.can_switch_modes;
    if (before && (view.turn !== before.turn || isNewTask(view, before))) focusStep();
    if (!before || !isNewTask(view, before)) return;
    hush();
    if (aloud.checked && !byId("voice").hidden) sayWord(view.id);
  },
  ending: () => import("./ending.js"),
  focus: focusStep,
  finaleMs: 700,
});

/** Play a move, unless one is on its way: a second press would answer a question not yet seen. @param {string} move */
async function play(move) {
  if (waiting) return { refused: null };
  waiting = true;
  const before = round.view;
  const view = await round.move(move).finally(() => {
    waiting = false;
  });
  // The focus may not have moved, so a screen reader would otherwise miss the new question.
  if (view.step && isNewTask(view, before)) {
    const parts = [view.last, byId("ask").textContent, view.written, byId("meaning").textContent];
    announce(parts.filter(Boolean).join(". "));
  }
  return view;
}

function focusStep() {
  const step = round.view?.step;
  if (step === "meet") byId("next").focus({ preventScroll: true });
  else if (step === "choose")
    byId("choices").querySelector("button")?.focus({ preventScroll: true });
  else if (step) focusField();
}

function offerVoice() {
  const step = round.view?.step;
  byId("aloud-switch").hidden = !localVoice();
  byId("voice").hidden = !localVoice() || !step || step === "choose";
}

onEntry(play);
watchVoices(offerVoice);
field.addEventListener("input", () => round.view && drawSlots(round.view));
for (const move of ["next", "draw", "skip"]) {
  byId(move).addEventListener("click", ({ detail }) => {
    // The second click of a double click would pass over a word unseen.
    if (detail < 2 || move === "draw") play(`/${move}`);
  });
}
byId("hear").addEventListener("click", () => round.view && sayWord(round.view.id));
byId("hear-slowly").addEventListener("click", () => round.view && sayWord(round.view.id, "slow"));
byId("as-test").addEventListener("click", () => round.setModes({ test: true }));
aloud.checked = Boolean(recall("aloud"));
aloud.addEventListener("change", () => remember("aloud", aloud.checked));

byId("board").addEventListener("keydown", (event) => {
  // A key that is held down must not press through the steps that follow.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const plain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
  const chosen = plain && round.view?.choices[Number(event.key) - 1];
  if (chosen) play(chosen);
});

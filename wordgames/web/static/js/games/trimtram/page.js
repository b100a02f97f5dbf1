/** TrimTram's page: turns taps and typing into moves. */

import { byId, fill } from "../../common/dom.js";
import { plural } from "../../common/format.js";
import { recall, remember } from "../../common/memory.js";
import { say } from "../../round/frame.js";
import { Round } from "../../round/round.js";
import { drawGuesses, focusField, setTyped, shakeOpenRow, typed } from "./guesses.js";
import { drawKeyboard } from "./keyboard.js";
import { drawUrn } from "./urn.js";

/** @type {Round<import("./view.js").View>} */
const round = new Round({
  game: "trimtram",
  draw(view, before) {
    drawUrn(view, before);
    drawGuesses(view, before);
    drawKeyboard(view);
    fill(
      byId("stakes"),
      view.last_chance ? "Last chance" : `A wrong guess costs ${view.prices.guess}`,
    );
    byId("stakes").classList.toggle("last", view.last_chance);
    if (!before && !view.turn) say("Draw a tile, or guess straight away.");
    const ownChoice = view.can_switch_modes && view.origin !== "lesson";
    if (!before && ownChoice && !view.hard && recall("hard")) round.setModes({ hard: true });
  },
  ending: () => import("./ending.js"),
  focus: focusField,
  finaleMs: 1000,
});

let guessing = false;

byId("guessing").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (guessing || !typed()) return;
  guessing = true;
  const { refused, remark, status, guesses_left } = await round.move(typed());
  guessing = false;
  if (refused) return shakeOpenRow();
  setTyped("");
  // The marks have been spoken in full. For the eye, the tiles say it better.
  const left = status === "playing" && `${plural(guesses_left, "guess", "guesses")} left.`;
  if (!remark) fill(byId("say"), left);
});

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const move = target.closest("[data-move]")?.getAttribute("data-move");
  if (move) round.move(move);
});

const hard = byId("hard", HTMLInputElement);
hard.addEventListener("change", () => {
  remember("hard", hard.checked);
  round.setModes({ hard: hard.checked });
});

/** Polyphonia's page: turns typing and taps into moves. */

import { byId } from "../../common/dom.js";
import { focusField, offerField, onEntry } from "../../round/entry.js";
import { say } from "../../round/frame.js";
import { Round } from "../../round/round.js";
import { offerMelody, playMelody, wakeSound } from "./melody.js";
import { drawLevels, drawPanel } from "./panel.js";
import { drawSky, onStar } from "./sky.js";

/** @type {Round<import("./view.js").View>} */
const round = new Round({
  game: "polyphonia",
  draw(view, before) {
    drawPanel(view);
    drawSky(view, before);
    if (!before) drawLevels(view);
    if (!before && !view.last) say(`Get from ${view.start} to ${view.goal}, a link at a time.`);
    if (view.status === "won" && before?.status === "playing") playMelody(view);
  },
  ending: () => import("./ending.js"),
  focus: offerField,
  finaleMs: 2000,
});

/** @param {string} move */
function play(move) {
  wakeSound();
  return round.move(move);
}

onEntry(play);
onStar((move, byKey) => {
  play(move);
  if (byKey) focusField();
  else offerField();
});
offerMelody(() => round.view);
byId("undo").addEventListener("click", () => play("/undo"));
byId("hint").addEventListener("click", () => play("/hint"));

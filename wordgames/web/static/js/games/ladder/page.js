/** The Ladder's page: turns typing into entries. */

import { confirmed } from "../../common/dialogs.js";
import { byId, fill } from "../../common/dom.js";
import { offerField, onEntry } from "../../round/entry.js";
import { Round } from "../../round/round.js";
import { drawClock } from "./clock.js";
import { drawRungs } from "./rungs.js";
import { drawTally } from "./tally.js";

/** @type {Round<import("./view.js").View>} */
const round = new Round({
  game: "ladder",
  draw(view, before) {
    drawTally(view, before);
    drawRungs(view, before);
    drawClock(view, () => round.refresh());
  },
  ending: () => import("./ending.js"),
  focus: offerField,
  finaleMs: 900,
});

onEntry((word) => round.move(word));

byId("hint").addEventListener("click", async () => {
  const { refused } = await round.move("/hint");
  // The hint has been spoken. For the eye it has a line of its own.
  if (!refused) fill(byId("say"));
  offerField();
});

const blitz = byId("blitz", HTMLInputElement);
blitz.addEventListener("change", () => round.setModes({ blitz: blitz.checked }));

byId("finish").addEventListener("click", async () => {
  const consequence = "You keep your score, and give up the entries you have left.";
  if (await confirmed("Finish now?", consequence, "Finish")) round.move("/giveup");
});

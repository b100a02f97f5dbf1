import { byId, fill } from "../../common/dom.js";
import { offerField, onEntry } from "../../round/entry.js";
import { Round } from "../../round/round.js";

const round = new Round({
  game: "toy",
  draw: (view) => fill(byId("clue"), view.clue),
  ending: () => import("./ending.js"),
  focus: offerField,
});

onEntry((word) => round.move(word));

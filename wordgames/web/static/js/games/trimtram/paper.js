/** TrimTram on a printed sheet. */

import { el } from "../../common/dom.js";
import { times } from "../../host/lessons/ruled-lines.js";
import { tiles } from "./answer.js";

export const OPTION = "Print TrimTram’s tiles, in place of calling them out";

/** @param {{ tiles: string, length: number, guesses: number, purse: number, prices: Record<string, number> }} sheet @param {boolean} withTiles @param {{ hard: boolean }} modes */
export function sheet({ tiles: urn, length, guesses, purse, prices }, withTiles, { hard }) {
  const how = withTiles
    ? `Among these ${urn.length} tiles are the ${length} of a word. The rest are decoys.`
    : `Among the urn’s ${urn.length} tiles are the ${length} of a word. Write each tile down as it is called. Each one you take costs ${prices.draw}.`;
  return [
    el("p", {}, `${how} A wrong guess costs ${prices.guess}.`),
    el(
      "p",
      {},
      `You start with ${purse} points, and what you have left is your score. If all ${guesses} guesses are wrong, you score 0.`,
    ),
    hard &&
      el(
        "p",
        {},
        `Hard mode: a guess must use every tile that you have not crossed out, and every letter marked with a tick or a ring. Cross out tiles until five or fewer are left. A crossed-out tile can’t be used, and taking it back costs ${prices.unstrike}.`,
      ),
    el("h3", {}, "Tiles"),
    tiles(withTiles ? [...urn].sort().join("") : " ".repeat(urn.length)),
    el("h3", {}, "Guesses"),
    el(
      "p",
      {},
      "Have each guess marked: a tick for a letter in its place, a ring for one that belongs elsewhere.",
    ),
    el(
      "div",
      { class: "stack guesses" },
      times(guesses, () => tiles(" ".repeat(length))),
    ),
  ];
}

/** @param {{ draws: string }} key */
export const keyNote = ({ draws }) =>
  el(
    "p",
    {},
    "Call the tiles in this order: ",
    el("strong", {}, [...draws.toUpperCase()].join(" ")),
  );

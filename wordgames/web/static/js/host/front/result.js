/** The end of a puzzle at the front: its solution, and the next puzzle or the winners. */

import { byId, el, fill, icon } from "../../common/dom.js";
import { action } from "../../common/forms.js";
import { answerOf } from "../../parts/answer.js";
import { changeBoard } from "./scores.js";

/** @param {import("./scores.js").Match} match */
function winnersOf({ teams }) {
  const names = teams.filter(({ won }) => won).map(({ name }) => name);
  if (names.length === 1) return `The winner: ${names[0]}!`;
  return `A tie: ${names.slice(0, -1).join(", ")} and ${names.at(-1)}!`;
}

/** @param {import("./scores.js").Match} match */
function madeUp({ teams }) {
  const owed = teams
    .filter((team) => team.made_up)
    .map((team) => `${team.name}\u00a0+${team.made_up}`);
  return owed.length > 0 && el("p", {}, `For having a turn fewer: ${owed.join(", ")}.`);
}

/**
 * @template {import("../../round/moves.js").View} V
 * @param {import("../../round/round.js").Ending<V>} ending @param {V} view
 */
export function showResult(ending, view) {
  const { match, solution } = /** @type {V & import("./scores.js").FrontView} */ (view);
  const again = { class: "button primary", href: byId("new-match", HTMLAnchorElement).href };
  const onward = match.over
    ? el("a", again, "Play again")
    : action([`Next: ${match.next}`, icon("right")], () => changeBoard("next"), {
        class: "button primary",
      });
  fill(
    byId("verdict"),
    el(
      "h2",
      { id: "headline", tabindex: -1 },
      match.over ? winnersOf(match) : ending.verdict(view).headline,
    ),
    solution && answerOf(view.game, solution),
    madeUp(match),
    el("div", { class: "row center" }, onward),
  );
  byId("result").hidden = false;
  byId("main").toggleAttribute("data-result", true);
  byId("headline").focus({ preventScroll: true });
}

/** What surrounds the sky: difficulties, the score, the goal, the buttons and the kinds allowed. */

import { definable } from "../../common/definable.js";
import { byId, el, fill, url } from "../../common/dom.js";
import { capital } from "../../common/format.js";
import { whoIsPlaying } from "../../common/player.js";

/** @typedef {import("./view.js").View} View */

/** Links to the other difficulties, where the puzzle has any. @param {View} view */
export async function drawLevels({ origin, date, level }) {
  const { levels } = await whoIsPlaying();
  const query = { daily: {}, archive: { date }, endless: { endless: 1 } }[String(origin)];
  /** @param {string} other */
  const tab = (other) =>
    other === level
      ? el("span", { "aria-current": "page" }, capital(other))
      : el(
          "a",
          { href: url("/polyphonia", { level: other, ...query }), "data-fresh": true },
          capital(other),
        );
  fill(byId("levels"), levels.polyphonia.map(tab)).hidden = !query || levels.polyphonia.length < 2;
}

/** @param {View} view */
export function drawPanel(view) {
  fill(byId("score"), view.score);
  fill(byId("par"), view.par ?? "–");
  if (!byId("goal-word").firstChild) fill(byId("goal-word"), definable(view.goal));
  byId("goal").hidden = view.status === "won";
  byId("listen").hidden = !view.links;
  fill(byId("word-label"), `A word linked to ${view.current}. The goal is ${view.goal}`);
  byId("word", HTMLInputElement).placeholder = `Link from ${view.current}`;
  // Not `disabled`, which would drop the focus of a keyboard's user.
  byId("undo").setAttribute("aria-disabled", `${!view.can_undo}`);
  byId("hint").setAttribute("aria-disabled", `${!view.can_hint}`);
  byId("hint-price").hidden = Boolean(view.hint);
  for (const kind of byId("kinds").querySelectorAll("li")) {
    kind.hidden = !view.allowed.includes(kind.dataset.kind ?? "");
  }
}

/** Tabs that choose one game on a page about all of them. The address remembers the choice. */

import { byId, el, fill } from "../common/dom.js";
import { gameNamed } from "../common/games.js";

/**
 * Fill #tabs, and show the game that the address names, or else the first.
 * @template {{ game: string }} G @param {G[]} games @param {(game: G) => unknown} show
 */
export function gameTabs(games, show) {
  const choose = (/** @type {G} */ chosen) => {
    for (const [index, tab] of tabs.entries()) {
      tab.setAttribute("aria-pressed", String(games[index] === chosen));
    }
    document.body.dataset.game = chosen.game;
    history.replaceState(null, "", `?game=${chosen.game}`);
    show(chosen);
  };
  const tabs = games.map((one) =>
    el("button", { onclick: () => choose(one) }, gameNamed(one.game).short_title),
  );
  fill(byId("tabs"), tabs);
  const named = new URLSearchParams(location.search).get("game");
  choose(games.find(({ game }) => game === named) ?? games[0]);
}

/** A group's boards as the host sees them: never locked or hidden. */

import { el } from "../../../common/dom.js";
import { capital } from "../../../common/format.js";
import { DAILY_GAMES } from "../../../common/games.js";
import { redraw, watch } from "../../../common/poll.js";
import { allTime, levelBoards, todaysPlayers } from "../../../parts/boards.js";
import { at } from "../../calls.js";
import { groupPage } from "../../frame.js";
import { levelsOn, stack } from "../../parts.js";

const POLL_MS = 10000;

/** @param {import("../../types.js").Group} group @param {import("../../../common/games.js").Game} game */
async function boardsOf(group, { name: game, title, daily_per_level, has_level_boards }) {
  const base = `/api/host${at(group, "/boards")}`;
  const levels = daily_per_level ? levelsOn(group, game) : [""];
  const cards = await Promise.all([
    ...levels.map((level) =>
      todaysPlayers(game, level, level ? `Today: ${capital(level)}` : "Today", base),
    ),
    allTime(game, base),
    has_level_boards && levelBoards(game, undefined, base),
  ]);
  return el("section", { class: "stack boards", "data-game": game }, el("h2", {}, title), cards);
}

groupPage(async (group) => {
  const place = stack();
  const load = async () => {
    const sections = await Promise.all(DAILY_GAMES.map((game) => boardsOf(group, game)));
    // Elements have no JSON, so their text is what shows that something has changed.
    return { sections, text: sections.map(({ textContent }) => textContent) };
  };
  await watch(
    load,
    ({ sections }) => redraw(place, el("div", { class: "grid" }, sections)),
    POLL_MS,
  );
  return [place];
});

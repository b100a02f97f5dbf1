/** A group's boards as the host sees them: never locked or hidden. */

import { allTime, tierBoards, todaysPlayers } from "../../boards.js";
import { el } from "../../dom.js";
import { capital } from "../../format.js";
import { redraw, watch } from "../../poll.js";
import { at } from "../calls.js";
import { groupPage } from "../frame.js";
import { GAMES, stack } from "../parts.js";

const POLL_MS = 10000;

/** @param {import("../shapes.js").Group} group @param {(typeof GAMES)[number]} game */
async function boardsOf(group, { game, title }) {
  const base = `/api/host${at(group, "/boards")}`;
  const levels = game === "polyphonia" ? group.difficulties : [""];
  const cards = await Promise.all([
    ...levels.map((level) =>
      todaysPlayers(game, level, level ? `Today: ${capital(level)}` : "Today", base),
    ),
    allTime(game, base),
    game === "ladder" && tierBoards(undefined, base),
  ]);
  return el("section", { class: "stack boards", "data-game": game }, el("h2", {}, title), cards);
}

groupPage(async (group) => {
  const place = stack();
  const load = async () => {
    const sections = await Promise.all(GAMES.map((game) => boardsOf(group, game)));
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

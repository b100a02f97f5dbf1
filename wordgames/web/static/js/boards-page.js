/** The page of boards, a game at a time. */

import { get } from "./api.js";
import { allTime, tierBoards, todaysPlayers } from "./boards.js";
import { byId, el, fill } from "./dom.js";
import { capital } from "./format.js";
import { gameTabs } from "./game-tabs.js";
import { fail } from "./notify.js";
import { whoIsPlaying } from "./player.js";

/** @typedef {import("./puzzles.js").Puzzle} Puzzle */

/** @param {Puzzle} chosen @param {Puzzle[]} puzzles @param {boolean} member */
async function show({ game, title }, puzzles, member) {
  const dailies = puzzles.filter((puzzle) => puzzle.game === game);
  const cards = await Promise.all([
    ...dailies.map(({ level }) =>
      todaysPlayers(game, level, level ? `Today: ${capital(level)}` : "Today"),
    ),
    member && allTime(game),
    game === "ladder" && tierBoards(),
  ]);
  // Another tab may have been chosen in the meantime.
  if (document.body.dataset.game !== game) return;
  fill(byId("boards"), el("h2", { class: "sr-only" }, title), cards);
}

async function load() {
  /** @type {[{ puzzles: Puzzle[] }, import("./player.js").Player]} */
  const [{ puzzles }, { group }] = await Promise.all([get("/api/today"), whoIsPlaying()]);
  byId("whose").textContent = group?.name ?? "Guests of this server, under made-up names.";
  const games = [...new Map(puzzles.map((puzzle) => [puzzle.game, puzzle])).values()];
  gameTabs(games, (game) => show(game, puzzles, Boolean(group)).catch(fail));
}

load().catch(fail);

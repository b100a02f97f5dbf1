/** The page of boards, a game at a time. */

import { get } from "../common/api.js";
import { byId, el, fill } from "../common/dom.js";
import { capital } from "../common/format.js";
import { gameNamed } from "../common/games.js";
import { fail } from "../common/notify.js";
import { whoIsPlaying } from "../common/player.js";
import { allTime, levelBoards, todaysPlayers } from "../parts/boards.js";
import { gameTabs } from "../parts/game-tabs.js";

/** @typedef {import("../parts/puzzles.js").Puzzle} Puzzle */

/** @param {Puzzle} chosen @param {Puzzle[]} puzzles @param {boolean} member */
async function show({ game, title }, puzzles, member) {
  const dailies = puzzles.filter((puzzle) => puzzle.game === game);
  const cards = await Promise.all([
    ...dailies.map(({ level }) =>
      todaysPlayers(game, level, level ? `Today: ${capital(level)}` : "Today"),
    ),
    member && allTime(game),
    gameNamed(game).has_level_boards && levelBoards(game),
  ]);
  // Another tab may have been chosen in the meantime.
  if (document.body.dataset.game !== game) return;
  fill(byId("boards"), el("h2", { class: "sr-only" }, title), cards);
}

async function load() {
  /** @type {[{ puzzles: Puzzle[] }, import("../common/player.js").Player]} */
  const [{ puzzles }, { group }] = await Promise.all([get("/api/today"), whoIsPlaying()]);
  byId("whose").textContent = group?.name ?? "Guests of this server, under made-up names.";
  const games = [...new Map(puzzles.map((puzzle) => [puzzle.game, puzzle])).values()];
  gameTabs(games, (game) => show(game, puzzles, Boolean(group)).catch(fail));
}

load().catch(fail);

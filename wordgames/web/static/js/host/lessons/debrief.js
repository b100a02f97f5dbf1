/** An ended lesson on the projector, a puzzle at a time. */

import { figures, note } from "../../common/cards.js";
import { el, fill } from "../../common/dom.js";
import { puzzleName } from "../../common/format.js";
import { gameNamed, partOfEachGame } from "../../common/games.js";
import { answerOf } from "../../parts/answer.js";
import { lessonBoard } from "../../parts/lesson-board.js";
import { at, groupUrl, host } from "../calls.js";
import { card, link } from "../parts.js";

/**
 * @typedef {{ word: string, count: number }[]} Counts
 * @typedef {{ name: string | null, score: number, words: string[] }} Best
 * @typedef {import("../types.js").Puzzle & { number: number, played: number, solved: number, mean: number | null, best: Best[], common_words: Counts, common_misses: Counts }} PuzzleDebrief
 */

/**
 * What a game's debrief.js exports: the titles of its cards, and what joins a round's words.
 * @type {Record<string, { WORDING: { best?: string, words: string, misses: string, between: string } }>}
 */
const PARTS = await partOfEachGame("debrief");

/** @param {string} title @param {Counts} counts */
function countsCard(title, counts) {
  const lines = counts.map(({ word, count }) => {
    const line = el("li", {}, el("span", {}, word), " ", el("strong", {}, count));
    line.style.setProperty("--share", `${(100 * count) / counts[0].count}%`);
    return line;
  });
  return card(title, lines.length ? el("ol", { class: "plain counts" }, lines) : note("None."));
}

/** @param {PuzzleDebrief} puzzle */
function slide(puzzle) {
  const wording = PARTS[puzzle.game].WORDING;
  const best = puzzle.best.map(({ name, score, words }) =>
    el(
      "li",
      {},
      el("p", { class: "row spread" }, el("strong", {}, name ?? "A player"), `Score ${score}`),
      el("p", { class: "muted" }, words.join(wording.between)),
    ),
  );
  const { on_lists, par_name } = gameNamed(puzzle.game);
  const numbers = figures([
    [on_lists ? "Finished" : "Solved", `${puzzle.solved} of ${puzzle.played}`],
    ["Mean score", puzzle.mean ?? "–"],
    on_lists ? ["Words", puzzle.words.length] : [par_name, puzzle.par ?? "–"],
  ]);
  return el(
    "div",
    { class: "slide", "data-game": puzzle.game },
    el(
      "section",
      { class: "card reveal" },
      el("h2", { class: "eyebrow" }, puzzleName(puzzle)),
      answerOf(puzzle.game, puzzle.solution),
      numbers,
    ),
    !on_lists &&
      card(
        wording.best ?? "Best",
        best.length ? el("ol", { class: "plain stack" }, best) : note("None."),
      ),
    countsCard(wording.words, puzzle.common_words),
    countsCard(wording.misses, puzzle.common_misses),
  );
}

/** @param {import("../types.js").Run} run */
export async function debriefOf({ id, group, title }) {
  /** @type {[{ puzzles: PuzzleDebrief[] }, { rows: import("../../parts/lesson-board.js").Row[] }]} */
  const [{ puzzles }, { rows }] = await Promise.all([
    host.get(at(group, `/runs/${id}/debrief`)),
    host.get(at(group, `/runs/${id}/board`)),
  ]);
  /** @type {{ name: string, content: HTMLElement }[]} */
  const slides = puzzles.map((p) => ({ name: `${p.number}. ${p.title}`, content: slide(p) }));
  if (!group.hide_rankings && puzzles.some(({ game }) => !gameNamed(game).on_lists)) {
    slides.push({ name: "Board", content: card("Board", lessonBoard(puzzles, rows)) });
  }
  const screen = el("div", { id: "debrief" });
  const show = (/** @type {number} */ chosen) => {
    for (const [index, tab] of tabs.entries())
      tab.setAttribute("aria-pressed", `${index === chosen}`);
    fill(screen, slides[chosen].content);
  };
  const tabs = slides.map(({ name }, index) => el("button", { onclick: () => show(index) }, name));
  show(0);
  return [
    el(
      "div",
      { class: "row spread" },
      el("div", {}, el("p", { class: "eyebrow" }, group.name), el("h1", {}, title)),
      el("div", { class: "tabs wrapping", role: "group", "aria-label": "Puzzle" }, tabs),
      link("Results", groupUrl(group, "results", { lesson: id })),
    ),
    screen,
  ];
}

/** An ended lesson on the projector, a puzzle at a time. */

import { answerOf } from "../answer.js";
import { figures, note } from "../cards.js";
import { el, fill } from "../dom.js";
import { parName, puzzleName } from "../format.js";
import { lessonBoard } from "../lesson-board.js";
import { at, groupUrl, host } from "./calls.js";
import { card, link } from "./parts.js";

/**
 * @typedef {{ word: string, count: number }[]} Counts
 * @typedef {{ name: string | null, score: number, words: string[] }} Best
 * @typedef {import("./shapes.js").Puzzle & { number: number, played: number, solved: number, mean: number | null, best: Best[], common_words: Counts, common_misses: Counts }} Told
 */

/** @type {Record<string, { best: string, words: string, misses: string, between: string }>} */
const WORDING = {
  trimtram: {
    best: "Best rounds",
    words: "First guesses",
    misses: "Wrong guesses",
    between: " › ",
  },
  polyphonia: {
    best: "Best routes",
    words: "Commonest steps",
    misses: "Dead ends",
    between: " › ",
  },
  ladder: { best: "Best ladders", words: "Commonest words", misses: "Misses", between: ", " },
};

/** @param {string} title @param {Counts} counts */
function countsCard(title, counts) {
  const lines = counts.map(({ word, count }) => {
    const line = el("li", {}, el("span", {}, word), " ", el("strong", {}, count));
    line.style.setProperty("--share", `${(100 * count) / counts[0].count}%`);
    return line;
  });
  return card(title, lines.length ? el("ol", { class: "plain counts" }, lines) : note("None."));
}

/** @param {Told} puzzle */
function slide(puzzle) {
  const wording = WORDING[puzzle.game];
  const best = puzzle.best.map(({ name, score, words }) =>
    el(
      "li",
      {},
      el("p", { class: "row spread" }, el("strong", {}, name ?? "A player"), `Score ${score}`),
      el("p", { class: "muted" }, words.join(wording.between)),
    ),
  );
  const numbers = figures([
    ["Solved", `${puzzle.solved} of ${puzzle.played}`],
    ["Mean score", puzzle.mean ?? "–"],
    [parName(puzzle.game), puzzle.par ?? "–"],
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
    card(wording.best, best.length ? el("ol", { class: "plain stack" }, best) : note("None.")),
    countsCard(wording.words, puzzle.common_words),
    countsCard(wording.misses, puzzle.common_misses),
  );
}

/** @param {import("./shapes.js").Run} run */
export async function debriefOf({ id, group, title }) {
  /** @type {[{ puzzles: Told[] }, { rows: import("../lesson-board.js").Row[] }]} */
  const [{ puzzles }, { rows }] = await Promise.all([
    host.get(at(group, `/runs/${id}/debrief`)),
    host.get(at(group, `/runs/${id}/board`)),
  ]);
  /** @type {{ name: string, content: HTMLElement }[]} */
  const slides = puzzles.map((p) => ({ name: `${p.number}. ${p.title}`, content: slide(p) }));
  if (!group.hide_rankings) {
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

/** Puzzles on paper: a pupil's sheet for each game, and the answer key. */

import { answerOf, tiles } from "../answer.js";
import { el } from "../dom.js";
import { capital, parInWords, puzzleName } from "../format.js";
import { KINDS } from "./parts.js";

/** @typedef {import("./shapes.js").Named & { number: number, par: number | null, sheet: any, key: any }} Sheet */

const LINES_FOR_LINKS = 10;

/** @template T @param {number} length @param {(index: number) => T} make */
const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** A line to write on. @param {string} name */
const blank = (name) => el("p", { class: "blank" }, name);

/** @param {string[]} headings @param {number} count */
const lines = (headings, count) =>
  el(
    "table",
    { class: "lines" },
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        ["No.", ...headings].map((text) => el("th", {}, text)),
      ),
    ),
    el(
      "tbody",
      {},
      times(count, (n) =>
        el(
          "tr",
          {},
          el("td", {}, n + 1),
          headings.map(() => el("td")),
        ),
      ),
    ),
  );

/** @param {{ tiles: string, length: number, guesses: number, purse: number, prices: Record<string, number> }} sheet @param {boolean} withTiles */
function trimtram({ tiles: urn, length, guesses, purse, prices }, withTiles) {
  const how = withTiles
    ? `Among these ${urn.length} tiles are the ${length} of a word. The rest are decoys.`
    : `Among the urn’s ${urn.length} tiles are the ${length} of a word. Write each tile down as it is called. Each one you take costs ${prices.draw}.`;
  return [
    el("p", {}, `${how} A wrong guess costs ${prices.guess}.`),
    el("p", {}, `You start with ${purse} points, and what you have left is your score.`),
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

/** @param {{ start: string, goal: string, allowed: string[] }} sheet */
function polyphonia({ start, goal, allowed }) {
  const kinds = KINDS.filter(([kind]) => allowed.includes(kind)).map(([kind, gist]) =>
    el("li", {}, el("strong", {}, capital(kind)), `: ${gist}`),
  );
  return [
    el(
      "p",
      {},
      "Get from the start to the goal in as few links as you can. Each word must link to the one before, in one of these ways.",
    ),
    el("ul", { class: "plain kinds" }, kinds),
    el("p", { class: "given" }, "Start ", el("strong", {}, start)),
    lines(["Word", "Kind of link"], LINES_FOR_LINKS),
    el("p", { class: "given" }, "Goal ", el("strong", {}, goal)),
  ];
}

/** @param {{ word: string, entries: number, points: number[] }} sheet */
function ladder({ word, entries, points: [first, ...later] }) {
  const how = `A synonym of the seed scores ${first}. Each step further from the seed scores less: ${later.join(", then ")}.`;
  return [
    el("p", {}, `Name synonyms of the seed, and synonyms of those. ${how}`),
    el("p", { class: "given" }, "Seed ", el("strong", {}, word)),
    lines(["Word", "Means the same as", "Points"], entries),
  ];
}

/** @type {Record<string, (sheet: any, withTiles: boolean) => HTMLElement[]>} */
const BODIES = { trimtram, polyphonia, ladder };

/** @param {string} title @param {Sheet} puzzle @param {boolean} withTiles */
export const pupilsSheet = (title, puzzle, withTiles) =>
  el(
    "section",
    { class: "card stack sheet" },
    el(
      "header",
      {},
      el(
        "div",
        {},
        el("p", { class: "eyebrow" }, title),
        el("h2", {}, `${puzzle.number}. ${puzzleName(puzzle)}`),
      ),
      blank("Name"),
    ),
    BODIES[puzzle.game](puzzle.sheet, withTiles),
    el(
      "footer",
      {},
      el("p", {}, puzzle.par != null && parInWords(puzzle.game, puzzle.par)),
      blank("Score"),
    ),
  );

/** @param {string} title @param {Sheet[]} puzzles */
export function answerKey(title, puzzles) {
  const answers = puzzles.map((puzzle) =>
    el(
      "li",
      { class: "stack" },
      el(
        "h3",
        {},
        `${puzzle.number}. ${puzzleName(puzzle)}`,
        puzzle.par != null && ` · ${parInWords(puzzle.game, puzzle.par)}`,
      ),
      answerOf(puzzle.game, { ...puzzle.sheet, ...puzzle.key }),
      puzzle.key.draws
        ? el(
            "p",
            {},
            "Call the tiles in this order: ",
            el("strong", {}, [...puzzle.key.draws.toUpperCase()].join(" ")),
          )
        : el("p", { class: "muted" }, "Other answers may be just as good: you are the judge."),
    ),
  );
  return el(
    "section",
    { class: "card stack sheet", id: "key" },
    el("div", {}, el("p", { class: "eyebrow" }, title), el("h2", {}, "Answer key")),
    el("ol", { class: "plain stack answers" }, answers),
  );
}

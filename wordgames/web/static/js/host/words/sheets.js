/** A list on paper. Each function gives the pages of one kind of sheet. */

import { el } from "../../common/dom.js";
import { blank, page } from "../printing.js";

/**
 * @import { Child } from "../../common/dom.js"
 * @typedef {{ number: number, spelling: string, answers: string[] }} MatchedWord
 * @typedef {{ number: number, clue: string | null, sentence: string | null, lengths: string, answer: string }} Question
 * @typedef {object} Worksheets
 * @property {string} title
 * @property {{ spelling: string, meaning: string | null }[][]} look
 * @property {{ words: MatchedWord[], meanings: { letter: string, clue: string }[] }[]} match
 * @property {Question[][]} test
 * @property {string[]} notes
 */

/** @param {string} look @param {string[]} headings @param {Child[][]} rows */
function ruled(look, headings, rows) {
  const head = headings.map((text) => el("th", { scope: "col" }, text));
  const body = rows.map((cells) =>
    el(
      "tr",
      {},
      cells.map((cell) => el("td", {}, cell)),
    ),
  );
  return el(
    "table",
    { class: `worksheet ${look}` },
    el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, body),
  );
}

/** @param {Worksheets} sheets */
export const lookPages = ({ title, look }) =>
  look.map((entries) =>
    page(
      title,
      "Look, cover and write",
      blank("Name"),
      el("p", {}, "Look at the word and say it. Cover it, write it, and check. Then do it again."),
      ruled(
        "look",
        ["Look", "First try", "Second try"],
        entries.map(({ spelling, meaning }) => [
          [el("strong", {}, spelling), meaning && el("small", {}, meaning)],
          "",
          "",
        ]),
      ),
    ),
  );

/** @param {Worksheets} sheets */
export const matchPages = ({ title, match }) =>
  match.map(({ words, meanings }) =>
    page(
      title,
      "Match the meanings",
      blank("Name"),
      el("p", {}, "Beside each word, write the letter of its meaning."),
      ruled(
        "match",
        ["Word", "Letter", "Meanings"],
        words.map(({ number, spelling }, place) => [
          [`${number}. `, el("strong", {}, spelling)],
          "",
          [el("strong", {}, `${meanings[place].letter} `), meanings[place].clue],
        ]),
      ),
    ),
  );

/** @param {Worksheets} sheets */
export const testPages = ({ title, test }) =>
  test.map((questions) =>
    page(
      title,
      "Test",
      blank("Name"),
      el("p", {}, "The numbers in brackets count each word’s letters."),
      ruled(
        "test",
        ["No.", "Clue", "Word"],
        questions.map(({ number, clue, sentence, lengths }) => [
          number,
          [
            `${clue ?? "Listen, and write the word."} (${lengths})`,
            sentence && el("small", {}, sentence),
          ],
          "",
        ]),
      ),
      el("footer", {}, el("span"), blank("Score")),
    ),
  );

/** @param {string} title @param {string[]} lines */
const answers = (title, lines) =>
  el(
    "div",
    {},
    el("h3", {}, title),
    el(
      "ul",
      { class: "plain key-lines" },
      lines.map((line) => el("li", {}, line)),
    ),
  );

/** @param {Worksheets} sheets */
export const keyPages = ({ title, match, test }) => [
  page(
    title,
    "Answer key",
    null,
    answers(
      "Test",
      test.flat().map((q) => `${q.number}. ${q.answer}${q.clue ? "" : " (read aloud)"}`),
    ),
    match.map(({ words }, index) =>
      answers(
        match.length > 1 ? `Match the meanings, page ${index + 1}` : "Match the meanings",
        words.map((word) => `${word.number}. ${word.spelling}: ${word.answers.join(" or ")}`),
      ),
    ),
  ),
];

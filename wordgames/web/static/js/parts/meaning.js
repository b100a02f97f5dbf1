/** What words mean: one in a dialog, or a review's in a card. */

import { AT_FRONT, get, ROUNDS_API } from "../common/api.js";
import { card } from "../common/cards.js";
import { showDialog } from "../common/dialogs.js";
import { el } from "../common/dom.js";
import { messageOf } from "../common/notify.js";
import { saveButton } from "./saved-words.js";

/** @typedef {{ part: string, text: string, example: string | null }} Sense */

/** @param {Sense} sense */
const senseText = ({ part, text, example }) => [
  el("em", { class: "muted" }, part),
  ` ${text}`,
  example && el("small", { class: "example" }, example),
];

/** @param {(string | null)[]} sources */
const credit = (sources) =>
  sources.includes("WordNet") &&
  el("p", { class: "small muted" }, "From WordNet, by Princeton University.");

/** @param {string} word @param {string | null} beside */
export async function showMeaning(word, beside) {
  // A round may keep a meaning back, so its words are looked up through it.
  const { round } = document.body.dataset;
  try {
    /** @type {{ senses: Sense[], source: string | null }} */
    const { senses, source } = await get(`${ROUNDS_API}${round ? `/rounds/${round}` : ""}/define`, {
      word,
      beside,
    });
    const items = senses.map((sense) => el("li", {}, senseText(sense)));
    const none = el("p", {}, "The game has no meaning for this word.");
    showDialog(
      word,
      items.length ? el("ol", { class: "plain senses" }, items) : none,
      credit([source]),
      source === "wordgames" && !AT_FRONT && saveButton(word, false),
    );
  } catch (error) {
    showDialog(word, el("p", {}, messageOf(error)));
  }
}

/** A word's senses go under one heading. @param {(Sense & { word: string, source: string | null })[]} definitions */
export function definitionsCard(definitions) {
  if (!definitions.length) return null;
  const entries = definitions.map((sense, index) => [
    sense.word !== definitions[index - 1]?.word && el("dt", {}, sense.word),
    el("dd", {}, senseText({ ...sense, example: index ? null : sense.example })),
  ]);
  const list = el("dl", { class: "definitions" }, entries);
  return card("What they mean", list, credit(definitions.map(({ source }) => source)));
}

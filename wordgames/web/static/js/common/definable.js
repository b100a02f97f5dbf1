/** Words that give their meaning when they are pressed. */

import { el } from "./dom.js";

/**
 * @param {string} word @param {string} [beside] a word that it links to, which picks its sense
 * @param {import("./dom.js").Child} [shown] what stands for the word, if not its letters
 */
export const definable = (word, beside, shown = word) =>
  el(
    "button",
    { type: "button", class: "definable", "data-define": word, "data-beside": beside },
    shown,
  );

/** Show the meaning of whatever has data-define. @param {Event} event */
export async function onWordClick({ target }) {
  const word = target instanceof Element && target.closest("[data-define]");
  if (!word) return;
  const { showMeaning } = await import("../parts/meaning.js");
  await showMeaning(word.getAttribute("data-define") ?? "", word.getAttribute("data-beside"));
}

/** The urn's side of the table: points, the meter, the hand and the hints. */

import { animate, byId, el, fill, spoken } from "../../common/dom.js";
import { capital, plural } from "../../common/format.js";
import { face } from "./tiles.js";

/** @typedef {import("./view.js").View} View @typedef {import("./view.js").Tile} Tile */

// As many as fit across a phone.
const TILES_IN_A_ROW = 8;

/** Never rounded to a certainty that it isn't. @param {number} chance */
function percent(chance) {
  if (chance > 0 && chance < 0.01) return "<1%";
  return `${Math.round(chance * 100)}%`;
}

/** @param {HTMLElement} button @param {Tile} tile */
function dressTile(button, { letter, struck, locked, mark, move }) {
  fill(button, face(letter, mark), locked && spoken(", a decoy, struck for good"));
  Object.assign(button.dataset, { letter, mark: mark ?? "", move: move ?? "" });
  button.setAttribute("aria-pressed", String(struck));
  button.setAttribute("aria-disabled", String(!move));
}

/** Tiles are reused, so that the one just struck keeps the focus. @param {View} view @param {View | null} before */
function drawHand({ hand }, before) {
  const rack = byId("hand");
  const buttons = rack.getElementsByTagName("button");
  for (const [index, tile] of hand.entries()) {
    if (buttons[index]?.dataset.letter !== tile.letter) {
      const drawn = el("button", { type: "button", class: before ? "tile drawn" : "tile" });
      rack.insertBefore(drawn, buttons[index] ?? null);
    }
    dressTile(buttons[index], tile);
  }
  rack.hidden = !hand.length;
  rack.toggleAttribute("data-full", hand.length > TILES_IN_A_ROW);
}

/** What the player may want to know of the hand, in a line. @param {View} view */
function handNote({ hand, hard, prices }) {
  if (!hand.length) return hard ? "Hard mode. Your hand is empty." : "Your hand is empty.";
  if (!hard) return "Tap a tile to strike it as a decoy.";
  return `Hard mode: play or strike. Unstriking costs ${prices.unstrike}.`;
}

/** @param {View} view */
function drawOffers({ prices, available, why_not }) {
  for (const button of document.querySelectorAll("[data-buys]")) {
    const what = button.getAttribute("data-buys") ?? "";
    button.setAttribute("aria-disabled", String(!available[what]));
    fill(byId(`${what}-price`), plural(prices[what], "point"));
    const reason = document.getElementById(`${what}-why-not`);
    if (reason) fill(reason, why_not[what]);
  }
}

/** The youngest players' free clues. They are spoken when they change. @param {View} view @param {View | null} before */
function drawClues({ theme_clue, meaning_clue }, before) {
  if (before?.meaning_clue === meaning_clue) return;
  byId("board").toggleAttribute("data-meaning", Boolean(meaning_clue));
  fill(
    byId("clues"),
    theme_clue && el("span", {}, "Theme: ", el("strong", {}, capital(theme_clue))),
    meaning_clue && el("span", {}, "It means: ", el("strong", {}, meaning_clue)),
  );
}

/** @param {View} view @param {View | null} before */
export function drawUrn(view, before) {
  fill(byId("points"), view.score);
  if (before && before.score !== view.score) animate(byId("points"), "pop");
  fill(byId("left"), view.urn);
  if (before && before.urn !== view.urn) animate(byId("urn"), "tipped");
  fill(byId("chance"), percent(view.chance));
  byId("meter").style.setProperty("--share", String(view.chance));
  drawHand(view, before);
  fill(byId("hand-note"), handNote(view));
  drawOffers(view);
  drawClues(view, before);
  const bought = view.hints.map(({ text }) => el("li", {}, text));
  fill(byId("bought"), bought).hidden = !bought.length;
  byId("hard", HTMLInputElement).checked = view.hard;
  byId("hard-switch").hidden = !view.can_switch_modes;
}

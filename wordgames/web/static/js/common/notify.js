/** Telling the player things, by eye and by ear. */

import { byId, el, url } from "./dom.js";

const TOAST_MS = 4000;
const SPOKEN_MS = 10000;

/** Have a screen reader say something. @param {string} text */
export function announce(text) {
  // A new node each time, so that the same words twice are spoken twice.
  const line = el("p", {}, text);
  byId("announcer").append(line);
  setTimeout(() => line.remove(), SPOKEN_MS);
}

/** Show and say a passing message. @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  // An open dialog covers the page and silences its live region.
  const dialog = document.querySelector("dialog[open]");
  const voice = dialog ? { role: "alert" } : { "aria-hidden": true };
  const note = el("p", { class: "toast", ...voice }, text);
  (dialog ?? document.body).append(note);
  if (!dialog) announce(text);
  setTimeout(() => note.remove(), TOAST_MS);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** Say why the page can't be shown, with a way out. @param {unknown} error */
export function fail(error) {
  byId("main").append(
    el(
      "div",
      { class: "card stack center", id: "failure" },
      el("p", { role: "alert" }, messageOf(error)),
      el("p", {}, el("a", { class: "button primary", href: url("/") }, "Today’s puzzles")),
    ),
  );
}

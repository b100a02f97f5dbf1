/** What the joining page and the page of players share. */

import { call, get } from "../common/api.js";
import { el, icon, spoken, url } from "../common/dom.js";
import { action } from "../common/forms.js";

/**
 * @typedef {{ id: string, name: string, pin: boolean, group: { id: string, name: string } }} Known
 * @typedef {{ player: string | null, players: Known[], guest: { name: string, rounds: boolean }, code: string | null, signed_out: { message: string, code: string | null } | null }} Device
 */

const COLOURS = ["clay", "blue", "green", "amber"];

export const goPlay = () => location.assign(url("/"));

/** A name's first letter on a colour that the name keeps, to be found at a glance. @param {string} name */
function initial(name) {
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const colour = COLOURS[sum % COLOURS.length];
  const letter = name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? "?";
  return el("span", { class: "initial", "data-colour": colour, "aria-hidden": true }, letter);
}

/** What goes on a name's button. @param {string} name @param {boolean} pin @param {string | false} note */
export const nameTag = (name, pin, note) => [
  initial(name),
  el("span", { class: "who" }, el("bdi", {}, name), note && el("small", {}, " ", note)),
  pin && icon("lock"),
  pin && spoken(" has a PIN"),
];

/** @param {HTMLElement[]} buttons */
export const nameGrid = (buttons) =>
  el(
    "ul",
    { class: "plain names" },
    buttons.map((button) => el("li", {}, button)),
  );

/** A warning, if this browser could open the host's pages, with the button that ends it. */
export async function hostWarning() {
  if (!(await get("/api/session")).host) return null;
  /** @type {() => Promise<void>} */
  const signOut = () => call("DELETE", "/api/session").then(() => warning.remove());
  const warning = el(
    "div",
    { class: "notice warn row spread", id: "host-warning" },
    el("p", {}, "The host is signed in here, so anyone on this device can see the answers."),
    action("Sign the host out", signOut, { class: "button small" }),
  );
  return warning;
}

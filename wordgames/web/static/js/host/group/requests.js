/** Devices that are waiting for the host to let them use a name. */

import { el } from "../../common/dom.js";
import { action } from "../../common/forms.js";
import { announce } from "../../common/notify.js";
import { at, host } from "../calls.js";
import { about, item, items } from "../parts.js";

/** @type {Set<string>} */
const announced = new Set();

/** @param {{ id: string }} group @param {import("../types.js").Asking[]} requests @param {() => unknown} refresh */
export function requestsCard(group, requests, refresh) {
  if (!requests.length) return null;
  /** @param {string[]} ids @param {boolean} approve @param {import("../../common/dom.js").Child} words */
  const decide = (ids, approve, words) =>
    action(words, () => host.post(at(group, "/requests"), { ids, approve }).then(refresh), {
      class: approve ? "button small primary" : "button small",
      "data-key": `${approve}-${ids}`,
    });
  const lines = requests.map(({ id, name, mark }) => {
    if (!announced.has(id)) announce(`${name} is asking to come in on another device.`);
    announced.add(id);
    return item(
      name,
      ["Their screen shows ", el("strong", {}, mark)],
      decide([id], true, about("Let in", name)),
      decide([id], false, about("Refuse", name)),
    );
  });
  const everyone = requests.map(({ id }) => id);
  return el(
    "section",
    { class: "card stack warn requests" },
    el(
      "div",
      { class: "row spread" },
      el("h2", {}, "Asking to come in"),
      requests.length > 1 && decide(everyone, true, "Let them all in"),
    ),
    items(lines),
  );
}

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
  /** @param {string[]} ids @param {boolean} approve @param {import("../../common/dom.js").Child} words @param {string} [player] */
  const decide = (ids, approve, words, player) =>
    action(words, () => host.post(at(group, "/requests"), { ids, approve, player }).then(refresh), {
      class: approve ? "button small primary" : "button small",
      "data-key": `${approve}-${ids}${player ?? ""}`,
    });
  const lines = requests.map(({ id, name, mark, player, namesakes }) => {
    if (!announced.has(id)) announce(`${name} is asking to come in on another device.`);
    announced.add(id);
    const seats = [{ id: player, name }, ...namesakes];
    const doubt = namesakes.length > 0 && ". More than one has this name. Which is it?";
    return item(
      name,
      ["Their screen shows ", el("strong", {}, mark), doubt],
      ...(doubt
        ? seats.map((seat) => decide([id], true, `Let in as ${seat.name}`, seat.id))
        : [decide([id], true, about("Let in", name))]),
      decide([id], false, about("Refuse", name)),
    );
  });
  const everyone = requests.filter(({ namesakes }) => !namesakes.length).map(({ id }) => id);
  const all = everyone.length < requests.length ? "Let the others in" : "Let them all in";
  return el(
    "section",
    { class: "card stack warn requests" },
    el(
      "div",
      { class: "row spread" },
      el("h2", {}, "Asking to come in"),
      everyone.length > 1 && decide(everyone, true, all),
    ),
    items(lines),
  );
}

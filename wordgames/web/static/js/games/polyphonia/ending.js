/** Polyphonia's verdict and review. */

import { card, figures } from "../../common/cards.js";
import { definable } from "../../common/definable.js";
import { el, spoken } from "../../common/dom.js";
import { capital, plural } from "../../common/format.js";

/**
 * @typedef {import("./view.js").View} View
 * @typedef {import("./view.js").Step} Step
 * @typedef {object} Review
 * @property {string} summary
 * @property {boolean} won
 * @property {Step[]} yours
 * @property {Step[]} steps
 * @property {Step[]} finish
 * @property {string[]} dead_ends
 */

/** @param {View} view */
export function verdict({ status, stopped, result, score, par, links, hints }) {
  const unsolved = stopped === "closed" ? "The lesson has ended" : "Not this time";
  return {
    headline: status === "won" && result ? result : unsolved,
    detail: figures([
      ["Score", status === "won" ? score : "–"],
      ["Par", par ?? "–"],
      ["Links", links],
      ["Hints", hints],
    ]),
  };
}

/** @param {string} first @param {Step[]} steps @param {boolean} arrives at the goal */
function routeList(first, steps, arrives) {
  const items = steps.map(({ word, parent, kind, phrase }) =>
    el(
      "li",
      { "data-kind": kind },
      el("small", {}, el("b", {}, capital(kind)), phrase && ` ${phrase}`, spoken(" to ")),
      el("strong", {}, definable(word, parent)),
    ),
  );
  if (arrives) items.at(-1)?.classList.add("goal");
  return el(
    "ol",
    { class: "plain route" },
    el("li", {}, el("strong", {}, definable(first))),
    items,
  );
}

/** @param {string} title @param {Step[]} steps @param {boolean} arrives */
function column(title, steps, arrives) {
  if (!steps.length) return null;
  const heading = el("h4", { class: "eyebrow" }, `${title} · ${plural(steps.length, "link")}`);
  return el("div", {}, heading, routeList(steps[0].parent, steps, arrives));
}

/** @param {Review} review */
export function review({ summary, won, yours, steps, finish, dead_ends }) {
  const asPar = won && `${yours.map(({ word }) => word)}` === `${steps.map(({ word }) => word)}`;
  return card(
    "The routes",
    !won && finish.length > 0 && el("p", {}, summary),
    asPar && el("p", {}, "Par’s route is the very same as yours."),
    el(
      "div",
      { class: "routes" },
      column("Yours", yours, won),
      !asPar && column("Par’s", steps, true),
      column("The way on", finish, true),
    ),
    dead_ends.length > 0 && el("p", { class: "small muted" }, `Dead ends: ${dead_ends.join(", ")}`),
  );
}

/** Links that a group's players think should count, and the host's decisions on them. */

import { el } from "../../common/dom.js";
import { capital } from "../../common/format.js";
import { action } from "../../common/forms.js";
import { gameNamed } from "../../common/games.js";
import { toast } from "../../common/notify.js";
import { redraw, watch } from "../../common/poll.js";
import { at, host } from "../calls.js";
import { about, card, chip, item, items, stack } from "../parts.js";
import { kindSelect } from "./rules.js";

/**
 * @typedef {object} Appeal
 * @property {string} id
 * @property {string} game
 * @property {string} level
 * @property {string} a
 * @property {string} b
 * @property {string[]} players
 * @property {string} status
 * @property {string | null} kind
 * @property {string[]} choices the kinds that count where it was made
 * @property {string[]} kinds
 * @property {boolean} unknown
 */

/** @param {Appeal} appeal */
const pair = ({ a, b }) => `${a} – ${b}`;

/** @param {Appeal} appeal */
const background = ({ game, level, players, kinds, unknown, b, status }) => [
  `${gameNamed(game).title}${level && ` on ${capital(level)}`}, from ${players.join(", ") || "a past player"}.`,
  status === "open" &&
    kinds.length > 0 &&
    ` A link as ${kinds.map(capital).join(", ")}, which doesn’t count there.`,
  status === "open" && unknown && ` The game doesn’t know “${b}”: allowing this adds it.`,
];

/** @param {Appeal} appeal */
const outcome = ({ status, kind }) =>
  status === "allowed"
    ? chip(`Allowed as ${capital(kind ?? "")}`, "good")
    : status !== "open" && chip(capital(status));

/**
 * The open and the decided appeals, kept up to date.
 * @param {{ id: string }} group @param {string} title @param {() => unknown} [decided]
 */
export async function appealCards(group, title, decided) {
  const element = stack();
  /** A kind once chosen outlasts the redrawing that a new appeal brings. @type {Map<string, string>} */
  const chosen = new Map();

  /** @param {Appeal} appeal @param {string} words @param {() => { allow: boolean, kind?: string }} decision */
  const button = (appeal, words, decision) => {
    const { allow } = decision();
    const decide = async () => {
      await host.post(at(group, `/appeals/${appeal.id}`), decision());
      await Promise.all([watching.refresh(), decided?.()]);
      toast(allow ? "Allowed. It counts at once." : "Declined.");
    };
    const look = appeal.status !== "open" ? " quiet" : allow ? " primary" : "";
    const attributes = { class: `button small${look}`, "data-key": `${allow}-${appeal.id}` };
    return action(about(words, pair(appeal)), decide, attributes);
  };
  /** @param {Appeal} appeal */
  const allowing = (appeal) => {
    const kind = kindSelect(chosen.get(appeal.id) ?? appeal.kind, appeal.choices);
    kind.setAttribute("aria-label", `Kind of link for ${pair(appeal)}`);
    kind.dataset.key = `kind-${appeal.id}`;
    kind.addEventListener("change", () => chosen.set(appeal.id, kind.value));
    const words = appeal.status === "open" ? "Allow" : "Allow after all";
    const allow = button(appeal, words, () => ({ allow: true, kind: kind.value }));
    return [appeal.choices.length > 1 && kind, allow];
  };
  /** @param {Appeal} appeal */
  const line = (appeal) => {
    const { status } = appeal;
    const decline = (/** @type {string} */ words) =>
      button(appeal, words, () => ({ allow: false }));
    return item(
      [pair(appeal), " ", outcome(appeal)],
      background(appeal),
      status === "allowed" ? decline("Decline after all") : allowing(appeal),
      status === "open" && decline("Decline"),
    );
  };
  /** @param {{ appeals: Appeal[] }} answer */
  const draw = ({ appeals }) => {
    const open = appeals.filter(({ status }) => status === "open");
    const past = appeals.filter(({ status }) => status !== "open");
    const none = "None. When a player taps “This should count”, it comes here.";
    redraw(
      element,
      card(title, el("div", { id: "appeals" }, items(open.map(line), none))),
      past.length > 0 && card("Decided", el("div", { id: "decided" }, items(past.map(line)))),
    );
  };
  const watching = await watch(() => host.get(at(group, "/appeals")), draw);
  return { element, refresh: watching.refresh };
}

/** Links that players think should count, beside the house rules that allowing one makes. */

import { el } from "../../../common/dom.js";
import { capital } from "../../../common/format.js";
import { action } from "../../../common/forms.js";
import { gameNamed } from "../../../common/games.js";
import { toast } from "../../../common/notify.js";
import { redraw, watch } from "../../../common/poll.js";
import { at, host } from "../../calls.js";
import { groupPage } from "../../frame.js";
import { houseRules, kindSelect } from "../../group/rules.js";
import { about, card, chip, columns, item, items, stack } from "../../parts.js";

/** @typedef {{ id: string, game: string, a: string, b: string, players: string[], status: string, kind: string | null, kinds: string[], unknown: boolean }} Appeal */

/** @param {Appeal} appeal */
const pair = ({ a, b }) => `${a} – ${b}`;

/** @param {Appeal} appeal */
const background = ({ game, players, kinds, unknown, b, status }) => [
  `${gameNamed(game).title}, from ${players.join(", ") || "a past player"}.`,
  status === "open" && kinds.length > 0 && ` Already a link as ${kinds.map(capital).join(", ")}.`,
  status === "open" && unknown && ` The game doesn’t know “${b}”: allowing this adds it.`,
];

/** @param {Appeal} appeal */
function decidedLine(appeal) {
  const allowed = appeal.status === "allowed";
  const words = allowed ? `Allowed as ${capital(appeal.kind ?? "")}` : "Declined";
  return item(pair(appeal), background(appeal), chip(words, allowed ? "good" : ""));
}

groupPage(async (group) => {
  const rules = await houseRules(group);
  const place = stack();
  /** A kind once chosen outlasts the redrawing that a new appeal brings. @type {Map<string, string>} */
  const chosen = new Map();

  /** @param {Appeal} appeal */
  const openLine = (appeal) => {
    const { id } = appeal;
    const kind = kindSelect(chosen.get(id) ?? appeal.kind);
    kind.setAttribute("aria-label", `Kind of link for ${pair(appeal)}`);
    kind.dataset.key = `kind-${id}`;
    kind.addEventListener("change", () => chosen.set(id, kind.value));
    /** @param {boolean} allow */
    const button = (allow) => {
      const decide = async () => {
        await host.post(
          at(group, `/appeals/${id}`),
          allow ? { allow, kind: kind.value } : { allow },
        );
        await Promise.all([watching.refresh(), rules.refresh()]);
        toast(allow ? "Allowed. It counts from the next round." : "Declined.");
      };
      const looks = {
        class: `button small${allow ? " primary" : ""}`,
        "data-key": `${allow}-${id}`,
      };
      return action(about(allow ? "Allow" : "Decline", pair(appeal)), decide, looks);
    };
    return item(pair(appeal), background(appeal), kind, button(true), button(false));
  };
  /** @param {{ appeals: Appeal[] }} answer */
  const draw = ({ appeals }) => {
    const open = appeals.filter(({ status }) => status === "open");
    const decided = appeals.filter(({ status }) => status !== "open");
    const none = "None. When a player taps “This should count”, it comes here.";
    redraw(
      place,
      card("Appeals", el("div", { id: "appeals" }, items(open.map(openLine), none))),
      decided.length > 0 && card("Decided", items(decided.map(decidedLine))),
    );
  };
  const watching = await watch(() => host.get(at(group, "/appeals")), draw);
  return [columns(place, rules.element)];
});

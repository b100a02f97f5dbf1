/** A group's house rules: words and links that the host has added or blocked. */

import { note } from "../../common/cards.js";
import { el } from "../../common/dom.js";
import { capital } from "../../common/format.js";
import { action, field, form, input, select } from "../../common/forms.js";
import { toast } from "../../common/notify.js";
import { redraw } from "../../common/poll.js";
import { at, host } from "../calls.js";
import { about, card, item, items, KINDS } from "../parts.js";

/** @typedef {{ id: string, action: string, words: string[], kind: string | null, note: string | null }} Rule */

/** @param {string | null} chosen @param {string[]} [only] the kinds to offer, if not all */
export const kindSelect = (chosen, only) =>
  select(
    KINDS.filter(([kind]) => only?.includes(kind) ?? true).map(([kind, gist]) => [
      kind,
      `${capital(kind)}: ${gist}`,
    ]),
    chosen,
  );

/** @param {(rule: object) => Promise<unknown>} make */
function ruleForm(make) {
  const what = select([
    ["block word", "Block a word"],
    ["add word", "Add a word"],
    ["block link", "Block a link"],
    ["add link", "Add a link"],
  ]);
  const [first, second] = [0, 1].map(() => input({ required: true, autocapitalize: "none" }));
  const kind = kindSelect(null);
  const [secondField, kindField] = [field("Other word", second), field("Kind of link", kind)];
  const fit = () => {
    second.disabled = secondField.hidden = what.value.endsWith("word");
    kindField.hidden = what.value !== "add link";
  };
  what.addEventListener("change", fit);
  fit();
  const submit = async () => {
    await make({
      action: what.value.split(" ")[0],
      words: second.disabled ? [first.value] : [first.value, second.value],
      kind: kindField.hidden ? null : kind.value,
    });
    first.value = second.value = "";
  };
  const words = el("div", { class: "pair" }, field("Word", first), secondField);
  return form([field("Rule", what), words, kindField], "Make the rule", submit);
}

/**
 * The list of rules, the form for a new one, and a way to bring the list up to date.
 * @param {{ id: string }} group @param {() => unknown} changed
 */
export async function houseRules(group, changed) {
  const path = at(group, "/rules");
  const list = el("div", { id: "rules" });
  const outcome = el("p", { class: "notice", role: "status", hidden: true });
  /** @param {Rule} rule */
  const line = (rule) => {
    const words = rule.words.join(" – ");
    const done = rule.action === "add" ? "Added" : "Blocked";
    const withdraw = async () => {
      draw(await host.delete(`${path}/${rule.id}`));
      outcome.hidden = true;
      toast("Withdrawn.");
      await changed();
    };
    return item(
      words,
      `${done}${rule.kind ? ` as ${capital(rule.kind)}` : ""}. ${rule.note ?? ""}`,
      action(about("Withdraw", words), withdraw, { class: "button small quiet" }),
    );
  };
  /** @param {{ rules: Rule[] }} answer */
  const draw = ({ rules }) => redraw(list, items(rules.map(line), "None yet."));
  const refresh = async () => draw(await host.get(path));
  const make = async (/** @type {object} */ rule) => {
    outcome.hidden = true;
    const made = await host.post(path, rule);
    draw(made);
    outcome.hidden = false;
    outcome.textContent = made.message;
    await changed();
  };
  await refresh();
  const scope = note("A blocked word is hidden at once, in every form. Past scores stay.");
  const maker = card("New rule", ruleForm(make), outcome);
  return { standing: card("In force", scope, list), maker, refresh };
}

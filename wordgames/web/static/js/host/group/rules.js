/** A group's house rules: words and links that the host has added or blocked. */

import { note } from "../../common/cards.js";
import { el } from "../../common/dom.js";
import { capital } from "../../common/format.js";
import { action, field, form, input, select } from "../../common/forms.js";
import { toast } from "../../common/notify.js";
import { redraw } from "../../common/poll.js";
import { at, host } from "../calls.js";
import { about, card, item, items, KINDS, stack } from "../parts.js";

/** @typedef {{ id: string, action: string, words: string[], kind: string | null, note: string | null }} Rule */

/** @param {string | null} chosen */
export const kindSelect = (chosen) =>
  select(
    KINDS.map(([kind, gist]) => [kind, `${capital(kind)}: ${gist}`]),
    chosen,
  );

/** @param {(rule: object) => Promise<unknown>} make */
function ruleForm(make) {
  const what = select([
    ["add link", "Add a link"],
    ["block link", "Block a link"],
    ["add word", "Add a word"],
    ["block word", "Block a word"],
  ]);
  const [first, second] = [0, 1].map(() => input({ required: true, autocapitalize: "none" }));
  const kind = kindSelect(null);
  const [secondField, kindField] = [field("Other word", second), field("Kind of link", kind)];
  what.addEventListener("change", () => {
    second.disabled = secondField.hidden = what.value.endsWith("word");
    kindField.hidden = what.value !== "add link";
  });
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

/** The card, and a way to bring it up to date. @param {import("../types.js").Group} group */
export async function houseRules(group) {
  const path = at(group, "/rules");
  const list = el("div", { id: "rules" });
  /** @param {Rule} rule */
  const line = (rule) => {
    const words = rule.words.join(" – ");
    const done = rule.action === "add" ? "Added" : "Blocked";
    const withdraw = async () => draw(await host.delete(`${path}/${rule.id}`));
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
    draw(await host.post(path, rule));
    toast("It holds from the next round.");
  };
  await refresh();
  const scope = note("They hold for this group’s later rounds. Past scores stay.");
  const element = stack(card("House rules", scope, list), card("New rule", ruleForm(make)));
  return { element, refresh };
}

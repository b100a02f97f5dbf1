/** Moving or discarding the rounds that someone played under another's name. */

import { note } from "../../common/cards.js";
import { confirmed } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { capital, plural, puzzleName } from "../../common/format.js";
import { check, field, form, select } from "../../common/forms.js";
import { at, host } from "../calls.js";

/**
 * @import { Group, Member, Named, Roster } from "../types.js"
 * @typedef {Named & { id: string, source: string, puzzle: number | null, began: number, result: string }} Played
 */

const DISCARD = "discard";

/** @param {Played} round */
function roundBox(round) {
  const { source, puzzle, began, result } = round;
  const when = new Date(began * 1000).toLocaleString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
  const where = `${capital(source)}${puzzle ? `, puzzle ${puzzle}` : ""}`;
  return { id: round.id, ...check(puzzleName(round), false, `${where} · ${when} · ${result}`) };
}

/** The form, or null if the player has no rounds. @param {Group} group @param {Member} member @param {import("./member.js").Finish} finish */
export async function misplayedForm(group, member, finish) {
  const path = at(group, `/players/${member.id}/rounds`);
  /** @type {[{ rounds: Played[] }, Roster]} */
  const [{ rounds }, { players }] = await Promise.all([
    host.get(path),
    host.get(at(group, "/players")),
  ]);
  if (!rounds.length) return null;
  const boxes = rounds.map(roundBox);
  /** @type {[string, string][]} */
  const others = players
    .filter(({ id }) => id !== member.id)
    .map(({ id, name }) => [id, `Move them to ${name}`]);
  const to = select([["", "Choose…"], [DISCARD, "Discard them"], ...others]);
  to.required = true;
  const submit = async () => {
    const chosen = boxes.filter(({ box }) => box.checked).map(({ id }) => id);
    if (!chosen.length) throw new Error("Tick at least one round.");
    const heir = players.find(({ id }) => id === to.value);
    const question = `Discard ${plural(chosen.length, "round")}?`;
    if (!heir && !(await confirmed(question, "This can’t be undone.", "Discard"))) return;
    const sent = host.post(`${path}/${heir ? "move" : "discard"}`, {
      rounds: chosen,
      to: heir?.id,
    });
    const count = plural((await sent).count, "round");
    await finish(sent, heir ? `Moved ${count} to ${heir.name}.` : `Discarded ${count}.`);
  };
  const fields = [
    note(
      `If someone else played as ${member.name}, take their rounds away. ${member.name} can then play those puzzles afresh. A round’s replays go with it.`,
    ),
    el(
      "fieldset",
      {},
      el("legend", {}, "Latest rounds"),
      boxes.map(({ label }) => label),
    ),
    field("What to do with them", to),
  ];
  return form(fields, "Take them away", submit);
}

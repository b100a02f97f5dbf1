/** Moving a player to another group. */

import { note } from "../../common/cards.js";
import { field, form, select } from "../../common/forms.js";
import { at, host } from "../calls.js";

/** @import { Group, Member } from "../types.js" */

/** Null if there is no other group. @param {Group} group @param {Member} member @param {import("./member.js").Finish} finish */
export async function transferForm(group, { id, name }, finish) {
  /** @type {{ groups: Group[] }} */
  const { groups } = await host.get("/groups");
  const others = groups.filter((other) => other.id !== group.id);
  if (!others.length) return null;
  const to = select(others.map((other) => [other.id, other.name]));
  const move = () => {
    const target = others[to.selectedIndex];
    const sent = host.post(at(group, `/players/${id}/transfer`), { to: target.id });
    return finish(sent, `${name} is now in ${target.name}, and joins with its code.`);
  };
  const what = note(
    "Their rounds, words and PIN go with them. Their appeals, and their place in this group’s results and boards, do not. Streaks start afresh.",
  );
  return form([what, field("New group", to)], "Move them", move);
}

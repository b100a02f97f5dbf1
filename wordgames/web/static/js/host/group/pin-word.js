/** Pinning one of a list's words as a group's daily puzzle. */

import { confirmed, showDialog } from "../../common/dialogs.js";
import { puzzleName } from "../../common/format.js";
import { field, form, input, select } from "../../common/forms.js";
import { gameNamed } from "../../common/games.js";
import { toast } from "../../common/notify.js";
import { at, host } from "../calls.js";
import { daysAfter, levelsOf, shortDate } from "../parts.js";

/** @import { Group, Named } from "../types.js" */

/** The group and date to offer next, so that a week's words go on days in a row. */
let next = { group: "", date: "" };

/** Whether the slot has no pin, or the host agrees to replace it. @param {Group} group @param {string} date @param {string} game @param {string} level */
async function mayPin(group, date, game, level) {
  /** @type {{ puzzles: (Named & { words: string[], pinned: boolean, played: boolean })[] }} */
  const { puzzles } = await host.get(at(group, "/calendar"), { date });
  const old = puzzles.find((each) => each.game === game && (!level || each.level === level));
  if (!old?.pinned || old.played) return true;
  const what = `“${old.words[0]}” is pinned for ${puzzleName(old)} on ${shortDate(date)}.`;
  return confirmed("Replace that pin?", what, "Replace it");
}

/** @param {string} word @param {string} game @param {string} [groupId] the group to offer first */
export async function askToPin(word, game, groupId) {
  /** @type {{ groups: Group[] }} */
  const { groups } = await host.get("/groups");
  if (!groups.length) throw new Error("Make a group first: a pin goes in a group’s calendar.");
  const { title, daily_per_level, level_name } = gameNamed(game);
  /** @type {[string, string][]} */
  const choices = groups.map(({ id, name }) => [id, name]);
  const which = select([["", "Choose…"], ...choices], next.group || groupId);
  which.required = true;
  const date = input({
    type: "date",
    required: true,
    value: next.date || daysAfter(groups[0].today, 1),
  });
  const level = daily_per_level ? select(levelsOf(game)) : null;
  const save = async () => {
    const group = groups[which.selectedIndex - 1];
    if (!(await mayPin(group, date.value, game, level?.value ?? ""))) return;
    await host.post(at(group, "/pins"), {
      date: date.value,
      game,
      level: level?.value,
      words: [word],
    });
    next = { group: group.id, date: daysAfter(date.value, 1) };
    dialog.close();
    toast(`Pinned for ${group.name} on ${shortDate(date.value)}.`);
  };
  const fields = [
    field("Group", which),
    field("Date", date),
    level && field(`${title}’s ${level_name}`, level),
  ];
  const dialog = showDialog(`Pin “${word}” in ${title}`, form(fields, "Pin", save));
}

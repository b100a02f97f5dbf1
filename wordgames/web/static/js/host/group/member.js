/** What a host can do for one player. */

import { note } from "../../common/cards.js";
import { confirmed, showDialog } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { puzzleName } from "../../common/format.js";
import { action, field, form, input, select } from "../../common/forms.js";
import { BANDS } from "../../common/games.js";
import { copyText } from "../../common/share.js";
import { at, host } from "../calls.js";
import { row } from "../parts.js";
import { qrCode } from "./invite.js";
import { misplayedForm } from "./misplayed.js";
import { transferForm } from "./transfer.js";

/**
 * @import { Group, Member, Named } from "../types.js"
 * @typedef {(call: Promise<unknown>, outcome: string) => Promise<void>} Finish
 */

/** @param {string} title @param {import("../../common/dom.js").Child[]} children */
const fold = (title, ...children) =>
  el(
    "details",
    { name: "member" },
    el("summary", {}, title),
    el("div", { class: "stack" }, ...children),
  );

/** @param {string} path @param {Member} member @param {Finish} finish */
function renaming(path, member, finish) {
  const name = input({ required: true, value: member.name });
  const save = () => finish(host.patch(path, { name: name.value }), "Renamed.");
  return fold("Rename", form([field("Name", name)], "Save the name", save));
}

/** @param {string} path @param {Member} member @param {Finish} finish */
function banding(path, member, finish) {
  const band = select([["", "The same as the group"], ...BANDS], member.band ?? "");
  const save = () => finish(host.put(`${path}/band`, { band: band.value || null }), "Saved.");
  const hint = "Their records and streaks are kept.";
  return fold("Age", form([field("Words for", band, hint)], "Save the age", save));
}

/** @param {string} path @param {Member} member @param {Finish} finish */
function resetting(path, { name }, finish) {
  const pin = input({ inputmode: "numeric" });
  const hint = "4 to 8 digits. Leave it empty, and the name is free to be picked again.";
  const reset = () => finish(host.post(`${path}/reset`, { pin: pin.value }), `${name} is reset.`);
  const fields = [
    note(
      "This signs them out everywhere. Their records stay: if someone else played them, use “Move or discard rounds” too.",
    ),
    field("New PIN", pin, hint),
  ];
  return fold("Reset PIN, or free the name", form(fields, "Reset", reset));
}

/** @param {string} path @param {string} name @param {string} address */
const rejoining = (path, name, address) =>
  fold(
    "Rejoin QR code",
    note(`Any device that scans this plays as ${name}, so show it to them alone.`),
    qrCode(path, address, `${name}’s rejoin QR code`),
    row(action("Copy the link", () => copyText("Rejoin link", address))),
  );

/** @param {string} path @param {Group} group @param {Named[]} dailies @param {Finish} finish */
function replaying(path, group, dailies, finish) {
  const which = select(dailies.map((daily, index) => [`${index}`, puzzleName(daily)]));
  const date = input({ type: "date", value: group.today, max: group.today, required: true });
  const grant = () => {
    const { game, level } = dailies[which.selectedIndex];
    const sent = host.post(`${path}/replays`, { game, level, date: date.value });
    return finish(sent, "They can open that puzzle again.");
  };
  const what = note("Another round of a daily puzzle. The first stays the one on the boards.");
  const fields = [what, field("Puzzle", which), field("Date", date)];
  return fold("Replay a daily puzzle", form(fields, "Grant", grant));
}

/** @param {string} path @param {{ live: boolean, puzzles: (Named & { number: number, round: string | null })[] } | null} lesson @param {Finish} finish */
function replayingLesson(path, lesson, finish) {
  const begun = lesson?.live ? lesson.puzzles.filter(({ round }) => round) : [];
  if (!begun.length) return null;
  const which = select(
    begun.map((task) => [`${task.number}`, `${task.number}. ${puzzleName(task)}`]),
  );
  const grant = () => {
    const sent = host.post(`${path}/replays`, { number: Number(which.value) });
    return finish(sent, "They can open that puzzle again.");
  };
  return fold(
    "Replay a lesson’s puzzle",
    form([field("Lesson puzzle", which)], "Let them replay", grant),
  );
}

/** Erase a player, if the host is sure. @param {Group} group @param {Member} member @param {Finish} finish */
export async function erase(group, { id, name }, finish) {
  const what =
    "Their name and all their records go for good. Backups already made still hold them.";
  if (!(await confirmed(`Erase ${name}?`, what, "Erase for good"))) return;
  await finish(host.delete(at(group, `/players/${id}`)), `${name} is erased.`);
}

/** Open a player's dialog. @param {Group} group @param {Member} member @param {Finish} then */
export async function manage(group, member, then) {
  const path = at(group, `/players/${member.id}`);
  const { rejoin_url, dailies, lesson } = await host.get(path);
  /** @type {Finish} */
  const finish = async (call, outcome) => {
    await call;
    dialog.close();
    await then(call, outcome);
  };
  const misplayed = await misplayedForm(group, member, finish);
  const transfer = await transferForm(group, member, finish);
  const remove = () => finish(host.patch(path, { removed: true }), `${member.name} is removed.`);
  const dialog = showDialog(
    member.name,
    el(
      "div",
      { class: "folds" },
      rejoining(path, member.name, rejoin_url),
      resetting(path, member, finish),
      misplayed && fold("Move or discard rounds", misplayed),
      renaming(path, member, finish),
      banding(path, member, finish),
      replaying(path, group, dailies, finish),
      replayingLesson(path, lesson, finish),
      transfer && fold("Move to another group", transfer),
      fold(
        "Remove or erase",
        note("A removed player keeps their records, and can be brought back. An erased one can’t."),
        row(
          action("Remove", remove),
          action("Erase", () => erase(group, member, finish), { class: "button danger" }),
        ),
      ),
    ),
  );
  return dialog;
}

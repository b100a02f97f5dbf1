/** A group's roster. */

import { el, fill } from "../../../common/dom.js";
import { plural } from "../../../common/format.js";
import { action, form } from "../../../common/forms.js";
import { bandLabel } from "../../../common/games.js";
import { toast } from "../../../common/notify.js";
import { focusKey, redraw, watch } from "../../../common/poll.js";
import { at, host } from "../../calls.js";
import { groupPage } from "../../frame.js";
import { erase, manage } from "../../group/member.js";
import { requestsCard } from "../../group/requests.js";
import { about, card, columns, item, items, stack } from "../../parts.js";
import { notesNotice } from "../../reading/notes.js";
import { namesIn, namesSource } from "../../reading/sources.js";

/** @import { Member, Roster } from "../../types.js" */

/** @param {Member} member */
const standing = ({ taken, pin, nickname, band }) =>
  [
    taken ? "Joined" : "Not joined yet",
    pin && "has a PIN",
    nickname && "nickname",
    band && bandLabel(band),
  ]
    .filter(Boolean)
    .join(" · ");

groupPage(async (group) => {
  const path = at(group, "/players");
  const place = stack();

  /** @type {import("../../group/member.js").Finish} */
  const finish = async (call, outcome) => {
    await call;
    await watching.refresh();
    toast(outcome);
  };
  /** @param {Member} member */
  const present = (member) => {
    const open = async () => {
      const dialog = await manage(group, member, finish);
      // The button that opened it may have been redrawn since.
      dialog.addEventListener("close", () => focusKey(place, member.id));
    };
    const looks = { class: "button small", "data-key": member.id };
    return item(member.name, standing(member), action(about("Manage", member.name), open, looks));
  };
  /** @param {Member} member */
  const absent = (member) => {
    const { id, name } = member;
    const back = () => finish(host.patch(`${path}/${id}`, { removed: false }), `${name} is back.`);
    return item(
      name,
      null,
      action(about("Bring back", name), back, { class: "button small", "data-key": id }),
      action(about("Erase", name), () => erase(group, member, finish), {
        class: "button small danger",
      }),
    );
  };
  /** @param {Roster} roster */
  const draw = ({ players, removed, requests }) => {
    redraw(
      place,
      requestsCard(group, requests, () => watching.refresh()),
      card(
        plural(players.length, "player"),
        el("div", { id: "roster" }, items(players.map(present), "Add names, or let players join.")),
      ),
      removed.length > 0 && card("Removed", items(removed.map(absent))),
    );
  };
  const watching = await watch(() => host.get(path), draw);

  const names = namesSource("One a line. First names are enough.");
  const outcome = el("div", { id: "added", role: "status" });
  const add = async () => {
    fill(outcome);
    if (names.isEmpty()) throw new Error("Type some names, or choose a file.");
    const roster = await namesIn(names);
    const call = host.post(path, { names: roster.names });
    const { added, notes } = await call;
    await finish(call, `Added ${plural(added.length, "name")}.`);
    names.clear();
    fill(outcome, notesNotice([...roster.notes, ...notes]));
  };
  return [columns(place, card("Add names", form([names.element], "Add", add), outcome))];
});

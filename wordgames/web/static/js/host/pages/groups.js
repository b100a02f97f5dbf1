/** The host's front page: their groups or, with none yet, the quick start. */

import { note, notices } from "../../common/cards.js";
import { showDialog } from "../../common/dialogs.js";
import { el, icon, url } from "../../common/dom.js";
import { plural } from "../../common/format.js";
import { action, field, form, input } from "../../common/forms.js";
import { groupUrl, host, projectorUrl } from "../calls.js";
import { hostPage } from "../frame.js";
import { networkStatus } from "../group/network.js";
import { quickStart } from "../lessons/quick-start.js";
import { about, chip, heading, link, pinsBox, row } from "../parts.js";
import { carryNotes } from "../reading/notes.js";
import { namesIn, namesSource } from "../reading/sources.js";

function newGroup() {
  const name = input({ required: true });
  const names = namesSource("Optional. You can add more later.");
  const pins = pinsBox();
  const found = async () => {
    const roster = await namesIn(names);
    const made = await host.post("/groups", {
      name: name.value,
      names: roster.names,
      require_pins: pins.box.checked,
    });
    carryNotes(made.id, [...roster.notes, ...made.notes]);
    location.assign(groupUrl(made));
  };
  const fields = [field("Class or family name", name), names.element, pins.label];
  showDialog("New group", form(fields, "Make the group", found));
  name.focus();
}

/** @param {import("../types.js").Group} group */
const groupCard = (group) =>
  el(
    "li",
    { class: "card stack" },
    el(
      "div",
      {},
      el("h2", {}, el("a", { href: groupUrl(group) }, group.name)),
      note(`${plural(group.players, "player")} · code `, el("strong", {}, group.code)),
    ),
    group.run?.live && el("p", {}, chip(`On now: ${group.run.title}`, "good")),
    row(
      link(about("Open", group.name), groupUrl(group), "small"),
      link(about("Projector", `for ${group.name}`), projectorUrl(group), "small quiet"),
    ),
  );

async function guestFlags() {
  /** @type {{ appeals: { status: string }[] }} */
  const { appeals } = await host.get("/groups/home/appeals").catch(() => ({ appeals: [] }));
  const open = appeals.filter(({ status }) => status === "open").length;
  const looks = { class: "notice warn", href: url("/host/rules", { group: "home" }) };
  return open > 0 && el("a", looks, `Guests have flagged ${plural(open, "word")}`);
}

hostPage(async () => {
  const [{ groups, warnings }, network, flags] = await Promise.all([
    host.get("/groups"),
    networkStatus(),
    guestFlags(),
  ]);
  if (!groups.length) return [notices(warnings), flags, ...quickStart(groups), network];
  return [
    heading(
      "Groups",
      "Each class or household has its own code, puzzles and boards.",
      link([icon("play"), "Quick start"], url("/host/start"), "primary"),
      action("New group", newGroup),
    ),
    notices(warnings),
    flags,
    el("ul", { class: "plain grid tiles" }, groups.map(groupCard)),
    network,
  ];
});

/** A group's settings. */

import { notices } from "../../../common/cards.js";
import { confirmed, showDialog } from "../../../common/dialogs.js";
import { byId, el, fill, url } from "../../../common/dom.js";
import { action, checks, field, form, input, select, toggle } from "../../../common/forms.js";
import { BANDS, GAMES } from "../../../common/games.js";
import { toast } from "../../../common/notify.js";
import { at, host } from "../../calls.js";
import { groupPage } from "../../frame.js";
import { holidaysCard } from "../../group/days-off.js";
import { freeNamesBox } from "../../lessons/running.js";
import { card, columns, levelsOf, levelsOn, row } from "../../parts.js";

/** @import { Group } from "../../types.js" */

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/** @type {["joining" | "nicknames" | "hide_rankings" | "hold_solutions" | "require_pins", string, string][]} */
const SWITCHES = [
  ["joining", "Joining is open", "Those who have joined stay in either way."],
  ["nicknames", "Allow nicknames", "Otherwise players must pick a name from your list."],
  [
    "require_pins",
    "Everyone needs a PIN",
    "On a shared device, nobody can switch to another player and read their answers.",
  ],
  ["hide_rankings", "Hide rankings", "From players and the projector. You still see them."],
  ["hold_solutions", "Hold daily solutions", "Nobody sees one until the day’s end."],
];

/** @param {string | null} current */
function zoneSelect(current) {
  const zones = new Set([current ?? "UTC", "UTC", ...(Intl.supportedValuesOf?.("timeZone") ?? [])]);
  /** @type {[string, string][]} */
  const choices = [...zones].sort().map((zone) => [zone, zone.replaceAll("_", " ")]);
  return select([["", "The server’s"], ...choices], current);
}

/** @param {Group} group @param {(settings: object) => Promise<Group>} change */
function dailiesCard(group, change) {
  const name = input({ required: true, value: group.name });
  const band = select(BANDS, group.band);
  const spelling = select(
    [
      ["either", "Either"],
      ["british", "British"],
      ["american", "American"],
    ],
    group.spelling,
  );
  const zone = zoneSelect(group.zone);
  const calendar = select(
    [
      ["own", "Its own, which nobody else has"],
      ["public", "The public one"],
    ],
    group.calendar,
  );
  const levels = GAMES.filter((game) => game.levels.length).map((game) => ({
    setting: game.level_plural,
    ...checks(game.title, levelsOf(game.name), levelsOn(group, game.name)),
  }));
  const off = checks(
    "Days off, which break no streak",
    [...WEEKDAYS.entries()],
    group.weekdays_off,
  );
  const save = async () => {
    const saved = await change({
      name: name.value,
      band: band.value,
      spelling: spelling.value,
      zone: zone.value || null,
      calendar: calendar.value,
      ...Object.fromEntries(levels.map(({ setting, chosen }) => [setting, chosen()])),
      weekdays_off: off.chosen(),
    });
    byId("group-name").textContent = group.name = saved.name;
    toast("Saved.");
  };
  const fields = [
    field("Name", name),
    field("Age", band, "A player can have their own, on the Players page."),
    field("Spelling", spelling, "Words are dealt this way. Both are accepted."),
    field("Time zone", zone, "New puzzles come at its midnight."),
    field("Calendar", calendar, "The public one’s answers can be looked up at home."),
    ...[...levels, off].map(({ element }) => element),
  ];
  return card("Name and daily puzzles", form(fields, "Save", save));
}

/** @param {Group} group */
async function renewCode(group) {
  const what = "The old code stops working. Those who have joined stay in.";
  if (!(await confirmed("Change the join code?", what, "Change it"))) return;
  toast(`The new code is ${(await host.post(at(group, "/code"))).code}.`);
}

/** @param {Group} group */
function signOutDevices(group) {
  const free = freeNamesBox();
  const fields = [el("p", {}, "Every device forgets this group’s players."), free.label];
  const signOut = async () => {
    await host.post(at(group, "/sign-out"), { free_names: free.box.checked });
    dialog.close();
    toast("They are signed out.");
  };
  const dialog = showDialog("Sign out all devices?", form(fields, "Sign them out", signOut));
}

/** @param {Group} group */
function eraseGroup(group) {
  const name = input({ required: true });
  const what = el("p", {}, "Its players and all their records go for good.");
  const erase = async () => {
    await host.delete(at(group), { name: name.value });
    location.assign(url("/host"));
  };
  const fields = [what, field("Type its name to be sure", name)];
  showDialog(`Erase ${group.name}?`, form(fields, "Erase for good", erase));
}

groupPage(async (group) => {
  const cautions = el(
    "div",
    { class: "stack", id: "cautions", role: "status" },
    notices(group.cautions),
  );
  const change = async (/** @type {object} */ settings) => {
    const saved = await host.patch(at(group), settings);
    fill(cautions, notices(saved.cautions));
    if (saved.cautions.length) cautions.scrollIntoView({ block: "nearest" });
    return saved;
  };
  const switches = SWITCHES.map(([setting, words, hint]) =>
    toggle(words, group[setting], (on) => change({ [setting]: on }), hint),
  );
  const drastic = row(
    action("New join code", () => renewCode(group)),
    action("Sign out all devices", () => signOutDevices(group)),
    action("Erase the group", () => eraseGroup(group), { class: "button danger" }),
  );
  return [
    columns(
      [dailiesCard(group, change), holidaysCard(group)],
      [card("Players", switches, cautions), card("Start afresh", drastic)],
    ),
  ];
});

/** Switching between the players that this device knows, and the current player's own choices. */

import { ApiError, call, get, post } from "../common/api.js";
import { confirmed, showDialog } from "../common/dialogs.js";
import { byId, el, url } from "../common/dom.js";
import { action, field, form, pinInput } from "../common/forms.js";
import { fail, toast } from "../common/notify.js";
import { redraw } from "../common/poll.js";
import { goPlay, hostWarning, nameGrid, nameTag } from "./parts.js";

/** @import { Device, Known } from "./parts.js" */

const AS_A_GUEST =
  "A guest’s records are tied to this browser. A group’s members can play anywhere.";

/** @param {string | null} player @param {string} [pin] */
const playAs = (player, pin) => post("/api/device/switch", { player, pin }).then(goPlay);

/** @param {Known} player */
function askPin({ id, name }) {
  const pin = pinInput(true);
  showDialog(
    `Hello, ${name}`,
    form([field("Your PIN", pin, "Forgot it? Your host can reset it.")], "Play", () =>
      playAs(id, pin.value),
    ),
  );
  pin.focus();
}

/** In a group that requires PINs, a player who has none chooses one. @param {Known} player */
function choosePin({ id, name }) {
  const pin = pinInput(true);
  const fields = [field("Choose a PIN", pin, "4 to 8 digits. Everyone in your group has one.")];
  showDialog(
    `Hello, ${name}`,
    form(fields, "Play", () => playAs(id, pin.value)),
  );
  pin.focus();
}

/** @param {Known} player */
async function switchTo(player) {
  if (player.pin) return askPin(player);
  await playAs(player.id).catch((error) => {
    if (!(error instanceof ApiError && error.body?.needs === "new_pin")) throw error;
    choosePin(player);
  });
}

/** @param {Device} device */
function playerButtons({ player, players, guest, signed_out }) {
  // Null is the guest, and a device that has been signed out is nobody.
  const current = signed_out ? undefined : player;
  const severalGroups = new Set(players.map(({ group }) => group.id)).size > 1;
  /** @type {(id: string | null, tag: import("../common/dom.js").Child, choose: () => unknown) => HTMLElement} */
  const button = (id, tag, choose) =>
    action(tag, id === current ? goPlay : choose, {
      class: "name",
      "aria-current": id === current,
    });
  // By name, so that each button stays where its owner's thumb expects it.
  const members = [...players]
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((player) => {
      const note = player.id === current ? "playing now" : severalGroups && player.group.name;
      return button(player.id, nameTag(player.name, player.pin, note), () => switchTo(player));
    });
  return [...members, button(null, nameTag("Guest", false, guest.name), () => playAs(null))];
}

/** @param {Known} player */
function changePin(player) {
  const [old, pin] = [pinInput(true), pinInput(!player.pin)];
  const hint = `4 to 8 digits.${player.pin ? " Leave it empty to have none." : ""}`;
  const fields = [player.pin && field("Old PIN", old), field("New PIN", pin, hint)];
  const save = async () => {
    const device = await post("/api/device/pin", { old: old.value, pin: pin.value || null });
    dialog.close();
    draw(device);
    toast(pin.value ? "Your PIN is set." : "You have no PIN now.");
  };
  const dialog = showDialog(`${player.name}’s PIN`, form(fields, "Save", save));
  (player.pin ? old : pin).focus();
}

/** @param {Known} player */
async function claim({ name }) {
  const what = `Rounds played here as a guest become ${name}’s. They stay off the group’s boards.`;
  if (!(await confirmed("Are the guest’s rounds yours?", what, "They’re mine"))) return;
  draw(await post("/api/device/claim"));
  toast("They are in your Grimoire now.");
}

/** @param {Known} player */
async function forget({ id, name, pin }) {
  const what = `Your records are kept. To come back you need ${pin ? "your PIN" : "your host"}.`;
  if (!(await confirmed(`Take ${name} off this device?`, what, "Take me off"))) return;
  await call("DELETE", `/api/device/players/${id}`);
  location.reload();
}

/** @param {Known} player @param {Device} device */
function ownCard(player, { guest }) {
  const why = "With a PIN, nobody else can play as you here, and you can play on other devices.";
  return el(
    "section",
    { class: "card stack" },
    el("div", {}, el("p", { class: "eyebrow" }, player.group.name), el("h2", {}, player.name)),
    !player.pin && el("p", { class: "muted" }, why),
    el(
      "div",
      { class: "row" },
      action(player.pin ? "Change PIN" : "Set a PIN", () => changePin(player), {
        "data-key": "pin",
      }),
      guest.rounds && action("Claim the guest’s rounds", () => claim(player)),
      action("Take me off this device", () => forget(player)),
    ),
  );
}

/** @param {Device} device */
function draw(device) {
  const current = device.players.find(({ id }) => id === device.player);
  const link = (/** @type {string} */ words, /** @type {string | null} */ code, look = "") =>
    el("a", { class: `button ${look}`, href: url("/join", { code }) }, words);
  redraw(
    byId("players"),
    device.signed_out &&
      el(
        "section",
        { class: "card stack warn", id: "signed-out" },
        el("h2", {}, "You’ve been signed out"),
        el("p", { role: "alert" }, device.signed_out.message),
        el("p", {}, link("Join again", device.signed_out.code, "primary")),
      ),
    nameGrid(playerButtons(device)),
    el(
      "div",
      { class: "row center" },
      device.code && link("Someone else", device.code, "primary"),
      link(
        current || device.signed_out ? "Join another group" : "Join a group",
        null,
        device.code || device.signed_out ? "quiet" : "primary",
      ),
    ),
    current ? ownCard(current, device) : el("p", { class: "muted center" }, AS_A_GUEST),
  );
}

async function start() {
  const [device, warning] = await Promise.all([get("/api/device"), hostWarning()]);
  draw(device);
  if (warning) byId("main").prepend(warning);
}

start().catch(fail);

/** The steps after a name is chosen: taking it, giving its PIN, or waiting for the host. */

import { ApiError, call, post } from "../common/api.js";
import { byId, el, fill, url } from "../common/dom.js";
import { action, check, field, form, input, pinInput } from "../common/forms.js";
import { watch } from "../common/poll.js";
import { goPlay } from "./parts.js";

/**
 * @typedef {object} Door one group's, as this device finds it
 * @property {string} code
 * @property {{ id: string, name: string }} group
 * @property {import("./parts.js").Device} device
 * @property {boolean} requirePins
 * @property {() => unknown} back shows the names again
 */

const ANSWER_MS = 2000;

/** Show a step, and take the focus to it. @param {string} over @param {string} title @param {import("../common/dom.js").Child[]} children */
export function showStep(over, title, ...children) {
  const heading = el("h1", { tabindex: -1 }, title);
  const top = el("div", { class: "center" }, el("p", { class: "eyebrow" }, over), heading);
  const step = fill(byId("step"), top, ...children);
  const first = step.querySelector("input[required]");
  (first instanceof HTMLElement ? first : heading).focus();
}

/** @param {import("../common/dom.js").Child[]} children */
export const panel = (...children) => el("div", { class: "card stack panel" }, ...children);

/** @param {Door} door */
const backButton = (door, words = "Back") => action(words, door.back, { class: "button quiet" });

/** Unticked at first, since on a shared device the guest may have been somebody else. @param {Door} door */
function claimBox({ device }) {
  const claim = check("The rounds played here as a guest are mine. Keep them.");
  claim.label.hidden = !device.guest.rounds;
  return claim;
}

/** A field for a new player's PIN. @param {Door} door @param {HTMLElement} pin */
const newPin = (door, pin) =>
  door.requirePins
    ? field("Choose a PIN", pin, "4 to 8 digits. It keeps others from playing as you.")
    : field("PIN, if you like", pin, "4 to 8 digits. It lets you play as you on another device.");

/**
 * Play as a name. If it is in use, show the step that the server asks for.
 * @param {Door} door @param {string} name @param {string} pin @param {boolean} claim
 */
export async function enter(door, name, pin, claim) {
  try {
    await post("/api/join", { code: door.code, name, pin, claim });
    goPlay();
  } catch (error) {
    const needs = error instanceof ApiError && error.body?.needs;
    if (needs === "approval") inUse(door, name);
    else if (needs === "pin" && !pin) askPin(door, name);
    else if (needs === "new_pin") takeName(door, name);
    else throw error;
  }
}

/** @param {Door} door @param {string} name */
export function takeName(door, name) {
  const [pin, claim] = [pinInput(door.requirePins), claimBox(door)];
  const go = () => enter(door, name, pin.value, claim.box.checked);
  const fields = [newPin(door, pin), claim.label];
  const whole = form(fields, "That’s me", go, backButton(door, "Not me"));
  showStep(door.group.name, `Are you ${name}?`, panel(whole));
}

/** @param {Door} door @param {string} words the name of the field @param {() => unknown} back */
export function typedName(door, words, back) {
  const [name, pin, claim] = [input({ required: true }), pinInput(false), claimBox(door)];
  const go = () => enter(door, name.value, pin.value, claim.box.checked);
  return form(
    [field(words, name), newPin(door, pin), claim.label],
    "Play",
    go,
    backButton({ ...door, back }),
  );
}

/** @param {Door} door @param {string} name */
export function askPin(door, name) {
  const [pin, claim] = [pinInput(true), claimBox(door)];
  const go = () => enter(door, name, pin.value, claim.box.checked);
  const forgot = action("Forgot it? Ask your host", () => askHost(door, name, claim.box.checked), {
    class: "button quiet",
  });
  const whole = form([field("Your PIN", pin), claim.label], "Play", go, backButton(door, "Not me"));
  showStep(door.group.name, `Hello, ${name}`, panel(whole, forgot));
}

/** @param {Door} door @param {string} name */
export function inUse(door, name, why = "If that’s you, your host can let this device in too.") {
  const claim = claimBox(door);
  const ask = () => askHost(door, name, claim.box.checked);
  const fields = [el("p", {}, why), claim.label];
  const whole = form(fields, "Ask my host", ask, backButton(door, "Not me"));
  showStep(door.group.name, `${name} has already joined`, panel(whole));
}

/** @param {Door} door @param {string} name @param {boolean} claim */
async function askHost(door, name, claim) {
  const { mark } = await post("/api/join/ask", { code: door.code, name });
  // Nobody would be there to go in if the page closed, so the request goes with it.
  const withdraw = () => fetch(url("/api/join/ask"), { method: "DELETE", keepalive: true });
  addEventListener("pagehide", withdraw);
  const waiting = watch(
    () => post("/api/join/answer", { claim }),
    ({ status }) => {
      if (status === "waiting") return;
      removeEventListener("pagehide", withdraw);
      waiting.then(({ stop }) => stop());
      if (status === "joined") goPlay();
      else inUse(door, name, "Your host said no, or didn’t answer in time.");
    },
    ANSWER_MS,
  );
  const cancel = action("Cancel", async () => {
    (await waiting).stop();
    await call("DELETE", "/api/join/ask", { retry: true });
    removeEventListener("pagehide", withdraw);
    await door.back();
  });
  const number = el("p", { class: "mark", id: "mark" }, mark);
  const words = el("p", {}, `Show your host this number. You’ll go in as ${name} when they agree.`);
  const buttons = el("div", { class: "row center" }, cancel);
  showStep(door.group.name, "Waiting for your host", panel(number, words, buttons));
  await waiting;
}

/** Joining a group. A code always leads to "Who are you?", since devices get shared. */

import { get, post } from "../common/api.js";
import { byId, el, url } from "../common/dom.js";
import { action, field, form, input } from "../common/forms.js";
import { fail, messageOf } from "../common/notify.js";
import { goPlay, hostWarning, nameGrid, nameTag } from "./parts.js";
import { askPin, enter, inUse, panel, showStep, takeName, typedName } from "./steps.js";

/**
 * @import { Door } from "./steps.js"
 * @typedef {{ name: string, taken: boolean, pin: boolean }} Name
 */

function askCode(typed = "", problem = "") {
  const code = input({ class: "code", required: true, autocapitalize: "characters", value: typed });
  code.setAttribute("autocorrect", "off");
  const whole = form([field("Join code", code, "Your host has it.")], "Next", () =>
    showNames(code.value),
  );
  showStep("Wordgames", "Join a group", panel(whole));
  whole.querySelector("[role=alert]")?.append(problem);
}

/** @param {Door} door @param {Name} entry */
function nameButton(door, { name, taken, pin }) {
  const known = door.device.players.find((p) => p.group.id === door.group.id && p.name === name);
  const choose = async () => {
    if (pin) return askPin(door, name);
    if (!known) return taken ? inUse(door, name) : takeName(door, name);
    await enter(door, name, "", false);
  };
  const note = known ? "on this device" : taken && "joined";
  return action(nameTag(name, pin, note), choose, { class: taken ? "name taken" : "name" });
}

/** @param {string} code */
async function showNames(code) {
  const [{ group, open, nicknames, require_pins, names }, device] = await Promise.all([
    get("/api/join", { code }),
    get("/api/device"),
  ]);
  history.replaceState(null, "", url("/join", { code }));
  /** @type {Door} */
  const door = { code, group, device, requirePins: require_pins, back: () => showNames(code) };
  const show = (/** @type {import("../common/dom.js").Child[]} */ ...children) =>
    showStep(group.name, "Who are you?", ...children);
  const typeIn = (words = "Nickname", back = door.back) => panel(typedName(door, words, back));
  if (!open) {
    const own = door.device.players.filter((player) => player.group.id === group.id);
    const buttons = own.map(({ name, pin }) => nameButton(door, { name, pin, taken: true }));
    const closed = `Joining is closed. If you have joined before, ${own.length ? "tap or " : ""}type your name.`;
    return show(
      el("p", { class: "notice warn" }, closed),
      own.length > 0 && nameGrid(buttons),
      typeIn("Name", askCode),
    );
  }
  if (nicknames && !names.length) return show(typeIn("Nickname", askCode));
  show(
    nameGrid(names.map((/** @type {Name} */ entry) => nameButton(door, entry))),
    el(
      "p",
      { class: "center muted" },
      nicknames
        ? action("I’m not on the list", () => show(typeIn()))
        : "Not on the list? Ask your host to add you.",
    ),
  );
}

async function start() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  const code = new URLSearchParams(location.search).get("code") ?? "";
  try {
    if (key) {
      // The key is personal, so it mustn't stay in a shared device's Back button.
      history.replaceState(null, "", url("/join"));
      await post("/api/join/key", { key });
      goPlay();
    } else if (code) await showNames(code);
    else askCode();
  } catch (error) {
    askCode(code, messageOf(error));
  }
}

addEventListener("hashchange", () => location.hash.startsWith("#key=") && start());
start()
  .then(hostWarning)
  .then((warning) => warning && byId("main").prepend(warning))
  .catch(fail);

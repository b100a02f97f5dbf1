/** Joining a group. A code always leads to "Who are you?", since devices get shared. */

import { get, post } from "../common/api.js";
import { el, url } from "../common/dom.js";
import { action, field, form, input } from "../common/forms.js";
import { fail, messageOf } from "../common/notify.js";
import { goPlay, nameGrid, nameTag } from "./parts.js";
import { askPin, inUse, panel, showStep, takeName, typedName } from "./steps.js";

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
    await post("/api/device/switch", { player: known.id });
    goPlay();
  };
  const note = known ? "on this device" : taken && "joined";
  return action(nameTag(name, pin, note), choose, { class: taken ? "name taken" : "name" });
}

/** @param {string} code */
async function showNames(code) {
  const [{ group, open, nicknames, names }, device] = await Promise.all([
    get("/api/join", { code }),
    get("/api/device"),
  ]);
  history.replaceState(null, "", url("/join", { code }));
  /** @type {Door} */
  const door = { code, group, device, back: () => showNames(code) };
  const show = (/** @type {import("../common/dom.js").Child[]} */ ...children) =>
    showStep(group.name, "Who are you?", ...children);
  const typeIn = (words = "Nickname") => panel(typedName(door, words));
  if (!open || (nicknames && !names.length)) {
    door.back = askCode;
    const closed = "Joining is closed. If you have joined before, type your name.";
    return open ? show(typeIn()) : show(el("p", { class: "notice warn" }, closed), typeIn("Name"));
  }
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
start().catch(fail);

/** Choosing the host's password, and giving it. */

import { post } from "../common/api.js";
import { showDialog } from "../common/dialogs.js";
import { byId, el, fill } from "../common/dom.js";
import { check, field, form, input } from "../common/forms.js";

/** @param {"new" | "current"} which */
export const passwordInput = (which) =>
  input({ type: "password", autocomplete: `${which}-password`, required: true });

/** Lets a new password be read back, in place of typing it twice. @param {HTMLInputElement} password */
export function showPassword(password) {
  const { box, label } = check("Show what I type");
  box.addEventListener("change", () => {
    password.type = box.checked ? "text" : "password";
  });
  return label;
}

const orRun = () => ["run ", el("code", {}, "wordgames host password"), "."];

/** @param {() => void} done */
function signInForm(done) {
  const password = passwordInput("current");
  return form([field("Password", password)], "Sign in", async () => {
    await post("/api/session", { password: password.value });
    done();
  });
}

/** @param {string} token @param {() => void} done */
function setupForm(token, done) {
  const password = passwordInput("new");
  const hint = "At least 8 characters. It guards the answers and the players’ records.";
  const fields = [field("Choose a password", password, hint), showPassword(password)];
  return form(fields, "Continue", async () => {
    await post("/api/session/setup", { token, password: password.value });
    history.replaceState(null, "", location.pathname);
    done();
  });
}

/** @param {boolean} claimed @param {() => void} done @returns {[string, ...import("../common/dom.js").Child[]]} */
function gateFor(claimed, done) {
  const token = new URLSearchParams(location.hash.slice(1)).get("setup");
  if (claimed) {
    const forgot = ["Forgot it? On the computer that runs the games, ", ...orRun()];
    return ["Host’s sign-in", signInForm(done), el("p", { class: "muted small" }, forgot)];
  }
  if (token) return ["Welcome, host", setupForm(token, done)];
  const where = "Look in the window where the server was started, and open the private link there.";
  return [
    "This server has no host yet",
    el("p", {}, `${where} It lets you, and nobody else, choose the password.`),
    el("p", { class: "muted" }, "Or, on that computer, ", orRun()),
  ];
}

/** Fill the page with the way in, until the host has passed it. @param {boolean} claimed */
export async function passGate(claimed) {
  const gate = byId("gate");
  await new Promise((passed) => {
    const show = () => {
      const [title, ...children] = gateFor(claimed, () => passed(true));
      const card = el("div", { class: "card stack panel" }, ...children);
      fill(gate, el("h1", { class: "center" }, title), card).hidden = false;
      gate.querySelector("input")?.focus();
    };
    // The private link, pasted over this page's address, loads nothing new.
    window.onhashchange = show;
    show();
  });
  window.onhashchange = null;
  gate.remove();
  byId("main").focus();
}

/** @type {Promise<boolean> | null} */
let asking = null;

/** Ask over the page, so that a lapsed sign-in loses no work. Gives whether they signed in. */
export function signInAgain() {
  asking ??= new Promise((answer) => {
    const dialog = showDialog(
      "Please sign in again",
      signInForm(() => dialog.close("yes")),
    );
    dialog.querySelector("input")?.focus();
    dialog.addEventListener("close", () => {
      asking = null;
      answer(dialog.returnValue === "yes");
    });
  });
  return asking;
}

/** Forms and buttons that call the server. A refusal is shown, and what was typed stays. */

import { el, fill } from "./dom.js";
import { messageOf, toast } from "./notify.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * Do one piece of work at a time. Disabling the button instead would drop the focus.
 * @param {HTMLElement} button @param {() => unknown} work @param {(why: string) => void} complain
 */
async function whileBusy(button, work, complain) {
  if (button.hasAttribute("aria-disabled")) return;
  button.setAttribute("aria-disabled", "true");
  try {
    await work();
  } catch (error) {
    complain(messageOf(error));
  }
  button.removeAttribute("aria-disabled");
}

/** @param {Child} words @param {() => unknown} work @param {Attributes} [attributes] */
export function action(words, work, attributes = {}) {
  const button = el("button", { type: "button", class: "button", ...attributes }, words);
  button.addEventListener("click", () => whileBusy(button, work, toast));
  return button;
}

/**
 * @param {Child[]} fields @param {Child} words the button's
 * @param {(pressed: HTMLElement | null) => unknown} submit @param {Child[]} beside other buttons
 */
export function form(fields, words, submit, ...beside) {
  const problem = el("p", { class: "notice bad", role: "alert" });
  const button = el("button", { class: "button primary" }, words);
  const buttons = el("div", { class: "row" }, button, ...beside);
  const whole = el("form", { class: "stack" }, ...fields, problem, buttons);
  whole.addEventListener("submit", (event) => {
    event.preventDefault();
    fill(problem);
    const complain = (/** @type {string} */ why) =>
      fill(problem, why).scrollIntoView({ block: "nearest" });
    whileBusy(button, () => submit(event.submitter), complain);
  });
  return whole;
}

/** @param {string} name @param {HTMLElement} control @param {string} [hint] */
export const field = (name, control, hint) =>
  el("label", { class: "field" }, name, hint && el("small", {}, hint), control);

/** @param {Attributes} [attributes] */
export const input = (attributes = {}) =>
  el("input", { type: "text", autocomplete: "off", spellcheck: "false", ...attributes });

/** Not a password field, which a shared device would offer to remember. @param {boolean} required */
export const pinInput = (required) => input({ class: "pin", inputmode: "numeric", required });

/** @param {[value: string, words: string][]} choices @param {string | null} [chosen] */
export const select = (choices, chosen) =>
  el(
    "select",
    {},
    choices.map(([value, words]) => el("option", { value, selected: value === chosen }, words)),
  );

/** A tick box, and the label that holds it. @param {string} words */
export function check(words, checked = false, hint = "") {
  const box = el("input", { type: "checkbox", checked });
  const text = el("span", {}, words, hint && el("small", {}, " ", hint));
  return { box, label: el("label", { class: "check" }, box, text) };
}

/**
 * A switch that saves at once, and goes back if that fails.
 * @param {string} words @param {boolean} on @param {(on: boolean) => unknown} save @param {string} [hint]
 */
export function toggle(words, on, save, hint) {
  const { box, label } = check(words, on, hint);
  box.setAttribute("role", "switch");
  box.addEventListener("change", async () => {
    const wanted = box.checked;
    try {
      await save(wanted);
      toast("Saved.");
    } catch (error) {
      box.checked = !wanted;
      toast(messageOf(error));
    }
  });
  return label;
}

/**
 * Any number of some choices.
 * @template T @param {string} legend @param {[value: T, words: string][]} choices @param {T[]} chosen
 */
export function checks(legend, choices, chosen) {
  const all = choices.map(([value, words]) => ({ value, ...check(words, chosen.includes(value)) }));
  const labels = all.map(({ label }) => label);
  return {
    element: el("fieldset", {}, el("legend", {}, legend), el("div", { class: "checks" }, labels)),
    chosen: () => all.filter(({ box }) => box.checked).map(({ value }) => value),
  };
}

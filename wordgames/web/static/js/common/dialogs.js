/** Dialogs made on the spot. Those in templates use the `dialog` macro. */

import { el, icon } from "./dom.js";

/**
 * Open a dialog that removes itself on closing.
 * @param {string} title @param {import("./dom.js").Child[]} children
 */
export function showDialog(title, ...children) {
  const close = { class: "button quiet round", "aria-label": "Close", "data-closes": true };
  const dialog = el(
    "dialog",
    { "aria-label": title },
    el("header", {}, el("h2", {}, title), el("button", close, icon("close"))),
    el("div", { class: "stack" }, ...children),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask before doing what can't be undone.
 * @param {string} question @param {string} consequence @param {string} action the button's words
 * @returns {Promise<boolean>}
 */
export function confirmed(question, consequence, action) {
  const dialog = showDialog(
    question,
    el("p", {}, consequence),
    el(
      "div",
      { class: "row" },
      el("button", { class: "button primary", onclick: () => dialog.close("yes") }, action),
      el("button", { class: "button", "data-closes": true }, "Cancel"),
    ),
  );
  return new Promise((answer) =>
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes")),
  );
}

/** Obey data-opens and data-closes, and close a dialog on a click outside it. @param {MouseEvent} event */
export function onDialogClick({ target, clientX: x, clientY: y }) {
  if (!(target instanceof Element)) return;
  if (target instanceof HTMLDialogElement) {
    const box = target.getBoundingClientRect();
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) target.close();
  }
  target.closest("[data-closes]")?.closest("dialog")?.close();
  const opened = document.getElementById(
    target.closest("[data-opens]")?.getAttribute("data-opens") ?? "",
  );
  if (opened instanceof HTMLDialogElement) opened.showModal();
}

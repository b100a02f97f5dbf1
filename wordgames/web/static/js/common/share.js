/** Passing text on, by the best means this browser has. Plain http has only the oldest. */

import { showDialog } from "./dialogs.js";
import { el } from "./dom.js";

/** Show text ready to be copied by hand, and copy it if allowed. @param {string} title @param {string} text */
export function copyText(title, text) {
  const box = el("textarea", { class: "copy", readonly: true, "aria-label": title }, text);
  const outcome = el("p", { role: "status" });
  showDialog(title, box, outcome);
  box.style.height = `${box.scrollHeight + 2}px`;
  box.focus();
  box.setSelectionRange(0, text.length);
  outcome.textContent = document.execCommand("copy")
    ? "Copied. Paste it wherever you like."
    : "Copy this text, then paste it wherever you like.";
}

/** A phone's own share sheet if there is one, or else a copy. @param {string} title @param {string} text */
export async function shareText(title, text) {
  if (!("share" in navigator && matchMedia("(pointer: coarse)").matches)) {
    return copyText(title, text);
  }
  try {
    await navigator.share({ text });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) copyText(title, text);
  }
}

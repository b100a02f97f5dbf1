/** The way into a group: its address, its code and its QR code. */

import { el, icon, spoken, url } from "../../common/dom.js";
import { at } from "../calls.js";

/** @param {string} path under the host's API @param {string} target the address that it holds @param {string} alt */
export function qrCode(path, target, alt) {
  // A browser would show its old copy for a new code, but a rejoin key must stay out of addresses.
  const version = [...target].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1e6, 0);
  return el("img", { class: "qr", src: url(`/api/host${path}/qr.svg`, { v: version }), alt });
}

/** @param {import("../types.js").Progress["group"]} group */
export function invitation(group) {
  const [address] = group.join_url.split("?");
  return el(
    "div",
    { class: "invitation" },
    el("p", {}, "Go to ", el("strong", { class: "address" }, address)),
    el(
      "p",
      {},
      "and type the code ",
      el("strong", { class: "join-code", id: "join-code", "aria-hidden": true }, group.code),
      spoken([...group.code].join(" ")),
    ),
    qrCode(at(group), group.join_url, "A QR code that opens the joining page"),
    !group.joining && el("p", { class: "chip warn" }, icon("lock"), "Joining is closed"),
  );
}

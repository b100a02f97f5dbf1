/** A card for each player to keep, whose QR code signs a device in as them. */

import { note } from "../../common/cards.js";
import { el } from "../../common/dom.js";
import { asked, at, host } from "../calls.js";
import { hostPage } from "../frame.js";
import { qrCode } from "../group/invite.js";
import { printControls } from "../printing.js";

/** @typedef {{ id: string, name: string, url: string }} Card */

hostPage(async () => {
  const path = at({ id: asked("group") || "none" });
  /** @type {[{ name: string }, { reachable: boolean, cards: Card[] }]} */
  const [group, { reachable, cards }] = await Promise.all([
    host.get(path),
    host.get(`${path}/cards`),
  ]);
  const card = (/** @type {Card} */ { id, name, url }) =>
    el(
      "li",
      {},
      el("strong", {}, name),
      qrCode(`${path}/players/${id}`, url, `The QR code that signs in ${name}`),
      el("p", { class: "small" }, "Scan to play. Don’t share."),
      el("p", { class: "muted small" }, `${group.name} · ${new URL(url).host}`),
    );
  const controls = printControls(
    "Sign-in cards",
    "A card needs no PIN. It works until you reset its player, or this computer’s address changes.",
    !reachable &&
      el("p", { class: "notice bad" }, "Other devices can’t connect yet, so these won’t work."),
    !cards.length && note("This group has no players yet."),
  );
  return [controls, el("ul", { class: "plain sign-in-cards" }, cards.map(card))];
});

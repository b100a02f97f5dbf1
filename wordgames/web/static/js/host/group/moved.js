/** News that this computer's address has changed, with the way to bring the class back. */

import { el, fill } from "../../common/dom.js";
import { plural } from "../../common/format.js";
import { action } from "../../common/forms.js";
import { watch } from "../../common/poll.js";
import { at, host } from "../calls.js";
import { card, row } from "../parts.js";

const POLL_MS = 10000;

/** An element that is hidden until there is news. @param {{ id: string }} group */
export async function movedNews(group) {
  const place = el("div", { id: "moved", role: "status", class: "no-print" });
  const bringBack = async () => {
    await host.post(at(group, "/bring-back"));
    // The page's own address, QR code and joining switch are out of date too.
    location.reload();
  };
  /** @param {{ was: string, now: string, players: number }} moved */
  const news = ({ was, now, players }) => {
    const section = card(
      "This computer’s address has changed",
      el(
        "p",
        {},
        `It was ${was}, and is now ${now}. That has signed out ${plural(players, "player")}. `,
        "Their records are safe.",
      ),
      el(
        "p",
        {},
        "Bringing them back opens joining. They go to the new address and tap their names, ",
        "with no need to ask you. A PIN is still needed if they have one.",
      ),
      row(action("Bring the class back", bringBack, { class: "button primary" })),
    );
    section.classList.add("warn");
    return section;
  };
  await watch(
    () => host.get(at(group, "/address")),
    ({ moved }) => {
      place.hidden = !moved;
      fill(place, moved && news(moved));
    },
    POLL_MS,
  );
  return place;
}

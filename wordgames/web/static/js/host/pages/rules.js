/** The words and links that the host has added or blocked, for one group or for guests. */

import { el, url } from "../../common/dom.js";
import { asked, host } from "../calls.js";
import { hostPage } from "../frame.js";
import { appealCards } from "../group/appeals.js";
import { houseRules } from "../group/rules.js";
import { columns, heading } from "../parts.js";

const GUESTS = { id: "home", name: "Guests" };

hostPage(async () => {
  /** @type {[{ groups: import("../types.js").Group[] }, { appeals: { status: string }[] }]} */
  const [{ groups }, flags] = await Promise.all([
    host.get("/groups"),
    host.get(`/groups/${GUESTS.id}/appeals`),
  ]);
  const flagged = flags.appeals.filter(({ status }) => status === "open").length;
  const everyone = [...groups, GUESTS];
  const group = everyone.find(({ id }) => id === asked("group")) ?? everyone[0];
  const tabs = everyone.map((each) =>
    el(
      "a",
      {
        href: url("/host/rules", { group: each.id }),
        "aria-current": each === group ? "page" : null,
      },
      each === GUESTS && each !== group && flagged ? `Guests (${flagged} flagged)` : each.name,
    ),
  );
  const rules = await houseRules(group, () => appeals?.refresh());
  /** @type {Awaited<ReturnType<typeof appealCards>> | null} */
  const appeals =
    group === GUESTS ? await appealCards(group, "Flagged by guests", rules.refresh) : null;
  return [
    heading("House rules", "Words and links that you add or block."),
    el("nav", { class: "tabs wrapping", "aria-label": "Whose rules" }, tabs),
    columns([appeals?.element, rules.standing], rules.maker),
  ];
});

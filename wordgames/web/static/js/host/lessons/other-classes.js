/** The warning, as a lesson starts, that the room's devices may still hold another class. */

import { el, fill } from "../../common/dom.js";
import { plural } from "../../common/format.js";
import { check } from "../../common/forms.js";
import { at, host } from "../calls.js";

/**
 * A tick box to sign out each group that has players signed in, other than the one chosen.
 * @param {import("../types.js").Group[]} groups @param {HTMLSelectElement} chooser
 */
export function otherClasses(groups, chooser) {
  const held = groups
    .filter((group) => group.signed_in > 0)
    .map((group) => {
      const busy = group.run?.live ? ", and in a lesson now" : "";
      const hint = `${plural(group.signed_in, "player is", "players are")} signed in${busy}.`;
      return { group, ...check(`Sign out ${group.name}`, false, hint) };
    });
  const others = () => held.filter(({ group }) => group.id !== chooser.value);
  const element = el("div", { class: "notice warn stack", id: "other-classes" });
  const warning =
    "If another class used these devices, they still play as that class until each pupil joins. Signing it out frees its names that have no PIN.";
  const show = () => {
    fill(
      element,
      el("p", {}, warning),
      others().map(({ label }) => label),
    );
    element.hidden = !chooser.value || !others().length;
  };
  chooser.addEventListener("change", show);
  show();
  const signOut = async () => {
    for (const { group, box } of others()) {
      if (box.checked) await host.post(at(group, "/sign-out"), { free_names: true });
    }
  };
  return { element, signOut };
}

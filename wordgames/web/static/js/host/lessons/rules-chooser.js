/** Choosing the group whose house rules count in a preview. */

import { field, select } from "../../common/forms.js";
import { asked, host } from "../calls.js";

const NONE = "none";

/** The field, which starts at the group in the address, or else the only one. With no groups it is hidden. */
export async function houseRulesChooser() {
  /** @type {{ groups: import("../types.js").Group[] }} */
  const { groups } = await host.get("/groups");
  /** @type {[string, string][]} */
  const choices = groups.map(({ id, name }) => [id, name]);
  const first = asked("group") || (groups.length === 1 ? groups[0].id : NONE);
  const chooser = select([[NONE, "No group"], ...choices], first);
  const element = field("House rules of", chooser, "The words and links you allowed or blocked.");
  element.hidden = !groups.length;
  return { element, chooser, group: () => (chooser.value === NONE ? undefined : chooser.value) };
}

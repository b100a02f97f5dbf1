/** A group's appeals. */

import { note } from "../../../common/cards.js";
import { el, url } from "../../../common/dom.js";
import { groupPage } from "../../frame.js";
import { appealCards } from "../../group/appeals.js";

groupPage(async (group) => {
  const rules = el("a", { href: url("/host/rules", { group: group.id }) }, "house rule");
  const { element } = await appealCards(group, "Appeals");
  return [element, note(["An appeal that you allow becomes a ", rules, "."])];
});

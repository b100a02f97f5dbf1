/** The host's word lists, and adding one. */

import { ApiError } from "../../common/api.js";
import { notices } from "../../common/cards.js";
import { confirmed } from "../../common/dialogs.js";
import { el, url } from "../../common/dom.js";
import { plural } from "../../common/format.js";
import { action, field, form, input } from "../../common/forms.js";
import { redraw } from "../../common/poll.js";
import { host } from "../calls.js";
import { hostPage } from "../frame.js";
import { about, card, columns, heading, item, items, stack } from "../parts.js";
import { carryNotes } from "../reading/notes.js";
import { saveWords, wordsSource } from "../reading/sources.js";

/** @import { WordList } from "../types.js" */

function addForm() {
  const name = input({ required: true, placeholder: "Week 3" });
  const words = wordsSource("One a line, with a meaning after a dash if you like.");
  /** @param {boolean} replace @returns {Promise<void>} */
  const save = async (replace) => {
    try {
      const { id, notes } = await saveWords(words, { name: name.value, replace });
      carryNotes(id, notes);
      location.assign(url("/host/list", { list: id }));
    } catch (error) {
      if (replace || !(error instanceof ApiError && error.status === 409)) throw error;
      if (await confirmed("Replace that list?", error.message, "Replace it")) await save(true);
    }
  };
  return form([field("Name of the list", name), words.element], "Save and preview", () =>
    save(false),
  );
}

hostPage(async () => {
  const place = stack();
  /** @param {WordList} list */
  const line = ({ id, name, count, player }) => {
    const remove = async () => {
      const what = "Lessons keep the puzzles that were made from it.";
      if (await confirmed(`Delete ${name}?`, what, "Delete"))
        draw(await host.delete(`/lists/${id}`));
    };
    return item(
      el("a", { href: url("/host/list", { list: id }) }, name),
      `${plural(count, "word")}${player ? ` · Only ${player.name} sees it` : ""}`,
      action(about("Delete", name), remove, { class: "button small quiet" }),
    );
  };
  /** @param {{ lists: WordList[], warnings?: string[] }} answer */
  const draw = ({ lists, warnings = [] }) =>
    redraw(place, notices(warnings), items(lists.map(line), "None yet."));
  draw(await host.get("/lists"));
  return [
    heading("Word lists", "Your own words, for lessons with any group."),
    columns(card("Add a list", addForm()), card("Your lists", place)),
  ];
});

/** The saved lessons. No word is shown here, since the screen may be on the projector. */

import { notices } from "../../common/cards.js";
import { confirmed } from "../../common/dialogs.js";
import { el, fill, url } from "../../common/dom.js";
import { action } from "../../common/forms.js";
import { redraw } from "../../common/poll.js";
import { host } from "../calls.js";
import { hostPage } from "../frame.js";
import { askToImport } from "../lessons/import-file.js";
import { askToStart } from "../lessons/running.js";
import { about, heading, item, items, link } from "../parts.js";
import { notesNotice } from "../reading/notes.js";

/** @import { Lesson } from "../types.js" */

hostPage(async () => {
  const place = el("div", { class: "card stack" });
  /** @param {Lesson} lesson */
  const line = (lesson) => {
    const { id, title, puzzles } = lesson;
    const remove = async () => {
      const what = "The results of groups that have played it are kept.";
      if (!(await confirmed(`Delete ${title}?`, what, "Delete"))) return;
      await host.delete(`/lessons/${id}`);
      await load();
    };
    return item(
      title,
      puzzles.map(({ title, level }) => (level ? `${title} (${level})` : title)).join(", "),
      action(about("Start", title), () => askToStart([lesson]), {
        class: "button small primary",
      }),
      link(about("At the front", title), url("/host/front", { lesson: id }), "small"),
      link(about("Edit", title), url("/host/lesson", { lesson: id }), "small"),
      link(about("Print", title), url("/host/sheets", { lesson: id }), "small"),
      link(about("Save to a file", title), url(`/api/host/lessons/${id}/file`), "small"),
      action(about("Delete", title), remove, { class: "button small quiet" }),
    );
  };
  const load = async () => {
    const { lessons, warnings } = await host.get("/lessons");
    redraw(place, notices(warnings), items(lessons.map(line), "None yet."));
  };
  const news = el("div", { role: "status" });
  /** @param {{ title: string, notes: string[] }} lesson */
  const imported = ({ title, notes }) => {
    fill(news, notesNotice([`${title} is imported.`, ...notes]));
    return load();
  };
  await load();
  return [
    heading(
      "Lessons",
      "A few puzzles in a row. Play one with any group, with the same words or fresh ones.",
      link("New lesson", url("/host/lesson"), "primary"),
      link("Quick start", url("/host/start")),
      action("Import", () => askToImport(imported)),
    ),
    news,
    place,
  ];
});

/** A group's homework: what is set, and who has done it. */

import { notices, table } from "../../../common/cards.js";
import { confirmed, showDialog } from "../../../common/dialogs.js";
import { capital, plural, puzzleName } from "../../../common/format.js";
import { action, field, form, input } from "../../../common/forms.js";
import { toast } from "../../../common/notify.js";
import { redraw, watch } from "../../../common/poll.js";
import { at, groupUrl, host } from "../../calls.js";
import { groupPage } from "../../frame.js";
import { homeworkForm } from "../../lessons/homework-form.js";
import {
  about,
  card,
  chip,
  columns,
  item,
  items,
  link,
  row,
  shortDate,
  stack,
} from "../../parts.js";
import { notesNotice } from "../../reading/notes.js";

/**
 * @import { Group, Named } from "../../types.js"
 * @typedef {{ result: string, score: number | null, out_of: number | null }} Mark
 * @typedef {object} Homework
 * @property {string} id
 * @property {string} title
 * @property {string} opens
 * @property {string} due
 * @property {"waiting" | "open" | "overdue" | "closed"} state
 * @property {boolean} everyone
 * @property {number} done
 * @property {number} late
 * @property {(Named & { number: number })[]} puzzles
 * @property {{ name: string, status: string, late: boolean, marks: Mark[] }[]} players
 */

const POLL_MS = 20000;
const MOST_NAMED = 4;

/** @param {Mark} mark */
function markWords({ result, score, out_of }) {
  if (result === "new") return "–";
  const mark = out_of === null ? score : `${score}\u00a0of\u00a0${out_of}`;
  return capital(score === null ? result : `${result} · ${mark}`);
}

/** @param {Group} group @param {Homework} homework */
function showWho(group, { id, title, puzzles, players }) {
  const headings = puzzles.map((puzzle) => `${puzzle.number}. ${puzzleName(puzzle)}`);
  const rows = players.map(({ name, status, late, marks }) => [
    name,
    [chip(capital(status), status === "done" ? "good" : ""), " ", late && chip("Late", "warn")],
    ...marks.map(markWords),
  ]);
  showDialog(
    title,
    table("Who has done it", ["Name", "Status", ...headings], rows),
    row(link("Results and download", groupUrl(group, "results", { lesson: id }), "small")),
  );
}

/** @param {Homework} homework */
function summary({ state, opens, due, everyone, done, late, players }) {
  const named = players.length <= MOST_NAMED && players.map(({ name }) => name).join(", ");
  const parts = [
    state === "closed" && "Closed",
    state === "waiting" && `Opens ${shortDate(opens)}`,
    `${state === "overdue" ? "Was due" : "Due"} ${shortDate(due)}`,
    !everyone && `For ${named || plural(players.length, "player")}`,
    state !== "waiting" && `${done} of ${players.length} done`,
    late > 0 && `${late} late`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Group} group @param {Homework} homework @param {() => Promise<void>} refresh */
function line(group, homework, refresh) {
  const { id, title, state } = homework;
  const path = at(group, `/homework/${id}`);
  const move = () => {
    const due = input({ type: "date", value: homework.due, min: group.today, required: true });
    const save = async () => {
      await host.patch(path, { due: due.value });
      dialog.close();
      await refresh();
    };
    const dialog = showDialog(title, form([field("Due", due)], "Save", save));
  };
  const close = async () => {
    const what = "Players will no longer see it. What they have done of it is kept.";
    if (!(await confirmed(`Close ${title}?`, what, "Close it"))) return;
    const { kept } = await host.delete(path);
    toast(kept ? "Closed." : "Removed, since nobody had begun it.");
    await refresh();
  };
  /** @param {string} words @param {() => unknown} work */
  const button = (words, work, look = "") =>
    action(about(words, title), work, { class: `button small ${look}`, "data-key": id + words });
  return item(
    title,
    summary(homework),
    state !== "waiting" && button("Who has done it", () => showWho(group, homework)),
    state !== "closed" && [button("Change date", move, "quiet"), button("Close", close, "quiet")],
  );
}

groupPage(async (group) => {
  const [place, told, setter] = [stack(), stack(), stack()];
  /** @param {{ homework: Homework[], warnings: string[] }} answer */
  const draw = ({ homework, warnings }) => {
    const lines = (/** @type {string[]} */ ...states) =>
      homework
        .filter(({ state }) => states.includes(state))
        .map((each) => line(group, each, () => watching.refresh()));
    const [coming, past] = [lines("waiting"), lines("overdue", "closed").reverse()];
    redraw(
      place,
      notices(warnings),
      card("Open now", items(lines("open"), "No homework is open.")),
      coming.length > 0 && card("Coming up", items(coming)),
      past.length > 0 && card("Earlier", items(past)),
    );
  };
  /** @type {import("../../../common/poll.js").Watch} */
  const watching = await watch(() => host.get(at(group, "/homework")), draw, POLL_MS);
  // The form is made afresh after each use, so that a term can't be set twice by a second press.
  const offerForm = async () => {
    const whole = await homeworkForm(group, async ({ homework, notes }) => {
      toast(homework.length > 1 ? `${homework.length} weeks are set.` : "The homework is set.");
      redraw(told, notesNotice(notes));
      await Promise.all([watching.refresh(), offerForm()]);
    });
    redraw(setter, whole);
  };
  await offerForm();
  return [columns(place, card("Set homework", setter, told))];
});

/** Starting a lesson with a group, and ending it. */

import { confirmed, showDialog } from "../../common/dialogs.js";
import { el, url } from "../../common/dom.js";
import { check, field, form, select } from "../../common/forms.js";
import { recall, remember } from "../../common/memory.js";
import { at, host, projectorUrl } from "../calls.js";
import { link } from "../parts.js";
import { otherClasses } from "./other-classes.js";

/** @import { Group, Lesson } from "../types.js" */

/** End the group's live lesson, if it has one and the host agrees. Gives whether it is now free. @param {{ id: string }} group */
export async function makeRoom(group) {
  /** @type {Group} */
  const { name, run } = await host.get(at(group));
  if (!run?.live) return true;
  const what = `${name} is still playing “${run.title}”. Open rounds will count as unfinished.`;
  if (!(await confirmed("End the lesson that is on?", what, "End it and start"))) return false;
  await host.post(at(group, `/runs/${run.id}/end`));
  return true;
}

/** Start a lesson, and go to the projector. @param {{ id: string }} group @param {string} lesson */
export async function startLesson(group, lesson, fresh = false) {
  const run = await host.post(at(group, "/runs"), { lesson, fresh });
  const key = `notes.${group.id}`;
  remember(key, [...(recall(key) ?? []), ...run.notes]);
  location.assign(projectorUrl(group, run.id));
}

/**
 * Ask which lesson, which group, and whether with the same words.
 * @param {Lesson[]} lessons @param {{ id: string }} [only] the group, if the page is about one
 */
export async function askToStart(lessons, only) {
  /** @type {{ groups: Group[] }} */
  const { groups } = await host.get("/groups");
  if (!groups.length) {
    const make = link("Make a group", url("/host"), "primary");
    showDialog("No group yet", el("p", {}, "A lesson needs a group to play it."), make);
    return;
  }
  const lesson = select(lessons.map(({ id, title }) => [id, title]));
  /** @type {[string, string][]} */
  const choices = groups
    .filter(({ id }) => !only || id === only.id)
    .map(({ id, name }) => [id, name]);
  // Of several groups none is assumed, or the lesson could go to the wrong class.
  const group = select(choices.length > 1 ? [["", "Choose…"], ...choices] : choices);
  group.required = true;
  const others = otherClasses(groups, group);
  const fresh = check("Use fresh words", false, "For a class that may have heard the answers.");
  const fields = [field("Lesson", lesson), field("Group", group), fresh.label, others.element];
  const start = async () => {
    const chosen = { id: group.value };
    if (!(await makeRoom(chosen))) return;
    await others.signOut();
    await startLesson(chosen, lesson.value, fresh.box.checked);
  };
  showDialog("Start a lesson", form(fields, "Start", start));
}

/** The choices for a room whose devices go to another class. */
export function freeNamesBox() {
  const hint = "Otherwise a player with no PIN needs your approval to come back.";
  return check("Let names be picked again", true, hint);
}

/** @param {{ id: string }} group @param {string} run @param {() => unknown} then */
export function askToEnd(group, run, then) {
  const signOut = check("Sign out the room’s devices", false, "If another class will use them.");
  const free = freeNamesBox();
  free.label.hidden = true;
  signOut.box.addEventListener("change", () => {
    free.label.hidden = !signOut.box.checked;
  });
  const what = "Open rounds are recorded as unfinished, and the solutions are shown.";
  const end = async () => {
    const choices = { sign_out: signOut.box.checked, free_names: free.box.checked };
    await host.post(at(group, `/runs/${run}/end`), choices);
    dialog.close();
    await then();
  };
  const fields = [el("p", {}, what), signOut.label, free.label];
  const dialog = showDialog("End the lesson?", form(fields, "End the lesson", end));
}

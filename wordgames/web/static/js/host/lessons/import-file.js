/** Importing the file of a colleague's lesson. */

import { showDialog } from "../../common/dialogs.js";
import { el } from "../../common/dom.js";
import { field, form } from "../../common/forms.js";
import { host } from "../calls.js";

/** @param {(lesson: { title: string, notes: string[] }) => unknown} then */
export function askToImport(then) {
  const picker = el("input", { type: "file", accept: ".json", required: true });
  const send = async () => {
    const body = new FormData();
    body.append("file", picker.files?.[0] ?? "");
    const lesson = await host.post("/lessons/import", body);
    dialog.close();
    await then(lesson);
  };
  const hint = "One that a colleague made with “Save to a file”. Its word lists come with it.";
  const dialog = showDialog(
    "Import a lesson",
    form([field("The lesson’s file", picker, hint)], "Import", send),
  );
}

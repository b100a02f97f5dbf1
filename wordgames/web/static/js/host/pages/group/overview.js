/** A group at a glance: how to join it, what it is playing, and what waits for the host. */

import { call } from "../../../common/api.js";
import { note, notices } from "../../../common/cards.js";
import { el, icon, url } from "../../../common/dom.js";
import { plural } from "../../../common/format.js";
import { action, toggle } from "../../../common/forms.js";
import { redraw, watch } from "../../../common/poll.js";
import { lessonBoard } from "../../../parts/lesson-board.js";
import { at, groupUrl, host, projectorUrl } from "../../calls.js";
import { groupPage } from "../../frame.js";
import { invitation } from "../../group/invite.js";
import { movedNews } from "../../group/moved.js";
import { networkStatus } from "../../group/network.js";
import { requestsCard } from "../../group/requests.js";
import { puzzleBars } from "../../lessons/progress.js";
import { askToEnd, askToStart } from "../../lessons/running.js";
import { about, card, columns, item, items, link, row, shortDate, stack } from "../../parts.js";
import { carriedNotes } from "../../reading/notes.js";

/** @import { Group, Lesson, ListedRun, Run } from "../../types.js" */

/** @param {Group} group */
async function lookAt(group) {
  /** @type {[{ runs: ListedRun[], warnings: string[] }, import("../../types.js").Roster, { appeals: { status: string }[] }]} */
  const [{ runs, warnings }, { requests }, { appeals }] = await Promise.all([
    host.get(at(group, "/runs")),
    host.get(at(group, "/players")),
    host.get(at(group, "/appeals")),
  ]);
  const on = runs.find(({ live }) => live);
  const path = at(group, `/runs/${on?.id}`);
  const [run, board] = on ? await Promise.all([host.get(path), host.get(`${path}/board`)]) : [];
  const open = appeals.filter(({ status }) => status === "open").length;
  return {
    past: runs.filter(({ live }) => !live),
    requests,
    open,
    run,
    rows: board?.rows,
    warnings,
  };
}

/** @param {Run} run @param {import("../../../parts/lesson-board.js").Row[]} rows */
function liveCard({ id, lesson, title, group, puzzles, joined, finished }, rows) {
  const projector = projectorUrl(group, id);
  const show = link("Projector", projector, "primary");
  show.dataset.key = "projector";
  const print = link("Print", url("/host/sheets", { group: group.id, run: id }));
  print.dataset.key = "print";
  const front = link("At the front", url("/host/front", { group: group.id, lesson }));
  front.dataset.key = "front";
  const end = () => askToEnd(group, id, () => location.assign(projector));
  return card(
    `On now: ${title}`,
    note(`${joined} joined · ${finished} finished`),
    row(show, print, front, action("End lesson", end, { "data-key": "end" })),
    puzzleBars(puzzles, joined),
    rows.length > 0 && lessonBoard(puzzles, rows),
  );
}

/** @param {Group} group @param {Lesson[]} lessons */
const idleCard = (group, lessons) =>
  card(
    "No lesson is on",
    note("Players have the daily puzzles, Endless and the Archive."),
    row(
      link([icon("play"), "Quick start"], url("/host/start", { group: group.id }), "primary"),
      lessons.length > 0 && action("Start a saved lesson", () => askToStart(lessons, group)),
      link("At the front", url("/host/front", { group: group.id })),
    ),
  );

/** @param {Group} group @param {ListedRun[]} runs */
function pastCard(group, runs) {
  const line = (/** @type {ListedRun} */ { id, title, date }) =>
    item(
      title,
      shortDate(date),
      link(about("Debrief", title), projectorUrl(group, id), "small"),
      link(about("Words", title), groupUrl(group, "words", { show: `lesson-${id}` }), "small"),
      link(about("Results", title), groupUrl(group, "results", { lesson: id }), "small"),
      link(about("Print", title), url("/host/sheets", { group: group.id, run: id }), "small"),
    );
  return runs.length > 0 && card("Past lessons", items(runs.map(line)));
}

/** @param {Group} group */
async function handOver({ code }) {
  await call("DELETE", "/api/session");
  location.assign(url("/join", { code }));
}

/** @param {Group} group */
async function joiningCard(group) {
  const door = stack(invitation(group));
  const setJoining = async (/** @type {boolean} */ joining) =>
    redraw(door, invitation(await host.patch(at(group), { joining })));
  return card(
    "Joining",
    door,
    row(
      link("Show on the projector", projectorUrl(group), "small"),
      link("Print sign-in cards", url("/host/cards", { group: group.id }), "small"),
      action("Play on this device", () => handOver(group), { class: "button small" }),
    ),
    note("Playing here signs you out as host, since these pages show the answers."),
    toggle("Joining is open", group.joining, setJoining),
    await networkStatus(),
  );
}

groupPage(async (group) => {
  const [{ lessons }, joining] = await Promise.all([host.get("/lessons"), joiningCard(group)]);
  const place = stack();
  const appeals = { class: "notice warn", href: groupUrl(group, "appeals"), "data-key": "appeals" };
  /** @type {import("../../../common/poll.js").Watch} */
  const watching = await watch(
    () => lookAt(group),
    ({ past, requests, open, run, rows, warnings }) =>
      redraw(
        place,
        notices(warnings),
        requestsCard(group, requests, () => watching.refresh()),
        open > 0 && el("a", appeals, `${plural(open, "appeal is", "appeals are")} waiting`),
        run ? liveCard(run, rows) : idleCard(group, lessons),
        pastCard(group, past),
      ),
  );
  return [await movedNews(group), carriedNotes(group.id), columns(place, joining)];
});

/** The room's screen: the join code and live progress, and after the lesson its debrief. */

import { byId, el, fill } from "../../common/dom.js";
import { plural } from "../../common/format.js";
import { action } from "../../common/forms.js";
import { recall, remember } from "../../common/memory.js";
import { announce } from "../../common/notify.js";
import { redraw, watch } from "../../common/poll.js";
import { asked, at, host, projectorUrl } from "../calls.js";
import { askedGroup, hostPage } from "../frame.js";
import { invitation } from "../group/invite.js";
import { movedNews } from "../group/moved.js";
import { networkStatus } from "../group/network.js";
import { requestsCard } from "../group/requests.js";
import { debriefOf } from "../lessons/debrief.js";
import { fitSeats, headcount, puzzleBars, seats } from "../lessons/progress.js";
import { askToEnd } from "../lessons/running.js";
import { row } from "../parts.js";

/** @import { Group, Roster, Run } from "../types.js" */

const POLL_MS = 2000;

/** With no lesson, the screen shows the code and who has joined, until one starts. @param {Group} group */
async function lobby({ id }) {
  /** @type {[Group, Roster]} */
  const [group, { players, requests, here }] = await Promise.all([
    host.get(at({ id })),
    host.get(at({ id }, "/players")),
  ]);
  if (group.run?.live) location.replace(projectorUrl(group, group.run.id));
  const seated = players.map(({ id, name }) => ({
    id,
    name,
    joined: here.includes(id),
    marks: [],
  }));
  return { title: "Today’s puzzles", live: true, group, requests, players: seated, puzzles: [] };
}

/** What the quick start had to say, shown just once. @param {Group} group */
function quickStartNotes({ id }) {
  /** @type {string[]} */
  const notes = recall(`notes.${id}`) ?? [];
  remember(`notes.${id}`, null);
  const whose = recall(`whose.${id}`);
  remember(`whose.${id}`, null);
  const folded = el(
    "details",
    { class: "notice warn prose", id: "notes" },
    el("summary", {}, `${plural(notes.length, "note")} about your words`),
    notes.map((text) => el("p", {}, text)),
  );
  return [
    whose && el("p", { class: "muted", id: "whose-words" }, whose),
    notes.length > 0 && folded,
  ];
}

function offerFullScreen() {
  const button = byId("full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
}

hostPage(async () => {
  offerFullScreen();
  const group = await askedGroup();
  const runId = asked("run") || (group.run?.live ? group.run.id : "");
  const [door, top, asking, progress] = [0, 1, 2, 3].map(() => el("div", { class: "stack" }));
  const stage = el(
    "div",
    { class: "stage" },
    el(
      "section",
      { class: "card stack door", "aria-label": "Joining" },
      door,
      await networkStatus(),
    ),
    el("div", { class: "stack" }, top, asking, progress, quickStartNotes(group)),
  );
  const screen = el("div", { class: "stack" }, stage);
  const refresh = async () => (await watching).refresh();
  // The first drawing is made before the stage is on the page.
  new ResizeObserver(() => requestAnimationFrame(() => fitSeats(progress))).observe(top);
  addEventListener("resize", () => fitSeats(progress));
  let invited = "";

  /** @param {Run} run */
  const drawLive = (run) => {
    // Left alone while it is the same, so that the QR code never blinks under a camera.
    if (invited !== JSON.stringify(run.group)) fill(door, invitation(run.group));
    invited = JSON.stringify(run.group);
    const end = action("End lesson", () => askToEnd(group, runId, refresh), { "data-key": "end" });
    const names = el("div", {}, el("p", { class: "eyebrow" }, group.name), el("h1", {}, run.title));
    redraw(top, el("div", { class: "row spread" }, names, runId && row(headcount(run), end)));
    redraw(asking, requestsCard(group, run.requests, refresh));
    fill(
      progress,
      runId && puzzleBars(run.puzzles, run.joined),
      seats(run.players, run.group.hide_rankings ? [] : run.puzzles),
    );
    fitSeats(progress);
  };
  /** @param {Run} run */
  const drawEnded = async (run) => {
    fill(screen, await debriefOf(run));
    if (invited) {
      byId("main").focus();
      announce("The lesson has ended. Here are the solutions.");
    }
    watching.then(({ stop }) => stop());
  };
  const watching = watch(
    () => (runId ? host.get(at(group, `/runs/${runId}`)) : lobby(group)),
    (run) => (run.live ? drawLive(run) : drawEnded(run)),
    POLL_MS,
  );
  await watching;
  return [await movedNews(group), screen];
});

/** The end of a round: the verdict, sharing, where to go next, and the review. */

import { get } from "../common/api.js";
import { byId, el, fill, icon, prefersStillness, url } from "../common/dom.js";
import { capital } from "../common/format.js";
import { action } from "../common/forms.js";
import { messageOf } from "../common/notify.js";
import { whoIsPlaying } from "../common/player.js";
import { shareText } from "../common/share.js";
import { playersOf } from "../parts/boards.js";
import { addressOfCode } from "../parts/codes.js";
import { definitionsCard } from "../parts/meaning.js";
import { addressOf, hasEnded } from "../parts/puzzles.js";
import { appealsCard } from "./appeals.js";
import { endlessLink } from "./frame.js";
import { roundPath } from "./moves.js";

/** @typedef {import("./moves.js").View} View */

/** @param {View} view */
async function nextDailyLink(view) {
  /** @type {{ puzzles: import("../parts/puzzles.js").Puzzle[] }} */
  const { puzzles } = await get("/api/today");
  const open = puzzles.filter((puzzle) => !hasEnded(puzzle));
  const next = open.find(({ game }) => game === view.game) ?? open[0];
  if (!next) return el("a", { class: "button quiet", href: url("/") }, "Today’s puzzles");
  const href = addressOf(next, puzzles);
  const lead = view.origin === "daily" ? "Next:" : "Today’s";
  const words = `${lead} ${next.title}${next.level && `, ${capital(next.level)}`}`;
  return el("a", { class: "button quiet", href, "data-fresh": true }, words, icon("right"));
}

/** @param {View} view */
function listLinks({ game, list_id }) {
  const href = url(`/${game}`, { list: list_id });
  return [
    el("a", { class: "button primary", href, "data-fresh": true }, "Another round", icon("right")),
    el("a", { class: "button quiet", href: url(`/#${game}-title`) }, "Other lists"),
  ];
}

/** @param {View} view @param {HTMLElement | null} nextTask the lesson's next puzzle, if one is left */
async function showOnward(view, nextTask) {
  // With the lesson's next puzzle waiting, that is the one thing to do.
  const nextRound = view.origin === "list" && listLinks(view);
  byId("share").classList.toggle("primary", !nextTask && !nextRound);
  if (nextTask || nextRound) return fill(byId("onward"), nextTask || nextRound);
  const { can } = await whoIsPlaying();
  const back = view.homework ? "Back to your homework" : "Back to the lesson";
  const list = new URLSearchParams(location.search).get("list");
  const another = view.origin === "endless" ? "Another puzzle" : "Play Endless";
  fill(
    byId("onward"),
    can.endless &&
      view.list_id === undefined &&
      endlessLink(view, list ? "" : view.level, another, list),
    view.in_lesson || view.homework
      ? el("a", { class: "button quiet", href: url("/") }, back, icon("right"))
      : await nextDailyLink(view),
  );
}

/** @type {import("../common/poll.js").Watch | undefined} */
let onward;

/** @param {View} view */
async function followOnward(view) {
  if (!view.in_lesson && !view.homework) return showOnward(view, null);
  const { watchOnward } = await import("../parts/lesson.js");
  onward?.stop();
  onward = await watchOnward(view.homework, (nextTask) => showOnward(view, nextTask));
}

/** @template {View} V @param {import("./round.js").Ending<V>} ending @param {V} view */
async function reviewCards(ending, view) {
  const [review, players, afterword] = await Promise.all([
    get(`${roundPath(view.id)}/review`),
    view.origin === "daily" && get("/api/today").then(({ date }) => playersOf(view, date)),
    ending.afterword?.(view),
  ]);
  const meanings = definitionsCard(review.definitions);
  return [
    ending.review(review, view),
    meanings,
    appealsCard(view, ending.appealTargets?.(view)),
    players,
    afterword,
  ];
}

/** @param {View} view */
function offerSharing(view) {
  byId("share").onclick = () => shareText("Your result", view.share ?? "");
  const challenge = byId("challenge");
  challenge.hidden = !view.code;
  const link = `${location.origin}${url(`/c/${view.code}`)}`;
  challenge.onclick = () => shareText("Challenge link", `Try this ${view.title} puzzle: ${link}`);
}

/** Tell a player whose code has led to an old result, and offer a second go. @param {View} view */
function offerAgain({ code, origin }) {
  const returning = new URLSearchParams(location.search).has("played");
  const again = async () => location.assign(await addressOfCode(code ?? "", true));
  fill(
    byId("again"),
    returning && el("p", {}, "You have already played this puzzle."),
    code &&
      (returning || origin === "code") &&
      action("Play it again, just for fun", again, { class: "button small" }),
    origin === "again" && el("p", {}, "This round was just for fun. Your first one counts."),
  );
}

/**
 * Show the result of an ended round.
 * @template {View} V @param {import("./round.js").Ending<V>} ending @param {V} view
 * @param {boolean} justNow whether it ended before the player's eyes
 */
export async function showResult(ending, view, justNow) {
  const { headline, detail } = ending.verdict(view);
  fill(byId("headline"), headline);
  fill(byId("detail"), detail);
  byId("held").hidden = !view.held;
  offerSharing(view);
  offerAgain(view);
  byId("result").hidden = false;
  byId("main").toggleAttribute("data-result", true);
  if (justNow) {
    byId("result").classList.add("rise");
    byId("headline").focus({ preventScroll: true });
    const behavior = prefersStillness() ? "auto" : "smooth";
    byId("verdict").scrollIntoView({ behavior, block: "nearest" });
  }
  try {
    await followOnward(view);
    fill(
      byId("review"),
      ...(view.held
        ? [appealsCard(view, ending.appealTargets?.(view))]
        : await reviewCards(ending, view)),
    );
  } catch (error) {
    fill(byId("review"), el("p", { class: "notice warn" }, messageOf(error)));
  }
}

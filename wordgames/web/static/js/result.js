/** The end of a round: the verdict, sharing, where to go next, and the review. */

import { get } from "./api.js";
import { appealsCard } from "./appeals.js";
import { byId, el, fill, icon, prefersStillness, url } from "./dom.js";
import { capital } from "./format.js";
import { roundPath } from "./moves.js";
import { messageOf } from "./notify.js";
import { whoIsPlaying } from "./player.js";
import { addressOf, hasEnded } from "./puzzles.js";
import { shareText } from "./share.js";

/** @typedef {import("./moves.js").View} View */

/** A link to a fresh Endless puzzle. @param {string} game @param {string} level @param {string} words */
export function endlessLink(game, level, words) {
  const href = url(`/${game}`, { endless: 1, level });
  return el("a", { class: "button quiet", href, "data-fresh": true }, icon("endless"), words);
}

/** @param {View} view */
async function nextDailyLink(view) {
  /** @type {{ puzzles: import("./puzzles.js").Puzzle[] }} */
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
async function showOnward(view) {
  const inLesson = view.origin === "lesson";
  const nextTask = inLesson && (await (await import("./lesson.js")).lessonOnward());
  // With the lesson's next puzzle waiting, that is the one thing to do.
  byId("share").classList.toggle("primary", !nextTask);
  if (nextTask) return fill(byId("onward"), nextTask);
  const { can } = await whoIsPlaying();
  const another = view.origin === "endless" ? "Another puzzle" : "Play Endless";
  fill(
    byId("onward"),
    can.endless && endlessLink(view.game, view.level, another),
    inLesson
      ? el("a", { class: "button quiet", href: url("/") }, "Back to the lesson", icon("right"))
      : await nextDailyLink(view),
  );
}

/** @param {{ word: string, part: string, text: string }[]} [definitions] */
function definitionsCard(definitions) {
  if (!definitions?.length) return null;
  const entries = definitions.map(({ word, part, text }) =>
    el("li", {}, el("strong", {}, word), " ", el("em", { class: "muted" }, part), ` ${text}`),
  );
  const list = el("ul", { class: "plain prose" }, entries);
  return el("section", { class: "card stack" }, el("h3", {}, "What they mean"), list);
}

/** @param {View} view */
function offerSharing(view) {
  byId("share").onclick = () => shareText("Your result", view.share ?? "");
  const challenge = byId("challenge");
  challenge.hidden = !view.code;
  const link = `${location.origin}${url(`/c/${view.code}`)}`;
  challenge.onclick = () => shareText("Challenge link", `Try this ${view.title} puzzle: ${link}`);
}

/**
 * Show the result of an ended round.
 * @template {View} V @param {import("./round.js").GamePage<V>} page @param {V} view
 * @param {boolean} justNow whether it ended before the player's eyes
 */
export async function showResult(page, view, justNow) {
  const { headline, detail } = page.verdict(view);
  fill(byId("headline"), headline);
  fill(byId("detail"), detail);
  byId("held").hidden = !view.held;
  offerSharing(view);
  byId("result").hidden = false;
  byId("main").toggleAttribute("data-result", true);
  if (justNow) {
    byId("result").classList.add("rise");
    byId("headline").focus({ preventScroll: true });
    const behavior = prefersStillness() ? "auto" : "smooth";
    byId("verdict").scrollIntoView({ behavior, block: "nearest" });
  }
  try {
    await showOnward(view);
    const review = view.held ? null : await get(`${roundPath(view.id)}/review`);
    const cards = review && (await page.review(review, view));
    fill(byId("review"), cards, definitionsCard(review?.definitions), appealsCard(view));
  } catch (error) {
    fill(byId("review"), el("p", { class: "notice warn" }, messageOf(error)));
  }
}

/** The front page: today's puzzles, streaks, and the time to the next. */

import { call, get } from "../common/api.js";
import { byId, el, fill, icon, spoken, url } from "../common/dom.js";
import { capital, dateInWords } from "../common/format.js";
import { BANDS, bandLabel, GAMES } from "../common/games.js";
import { fail, messageOf } from "../common/notify.js";
import { whoIsPlaying } from "../common/player.js";
import { followAppeals } from "../parts/appeal-news.js";
import { addressOfCode } from "../parts/codes.js";
import { watchLesson } from "../parts/lesson.js";
import { showLists } from "../parts/lists.js";
import { addressOf, hasEnded, puzzleRow, showWarnings } from "../parts/puzzles.js";

/**
 * @typedef {{ current: number, best: number }} Streak
 * @typedef {object} Today
 * @property {string} date
 * @property {string} band
 * @property {number} next_in
 * @property {import("../parts/puzzles.js").Puzzle[]} puzzles
 * @property {Record<string, Streak>} streaks
 * @property {string[]} warnings
 */

const TICK_MS = 10000;
let ticker = 0;

/** @param {Streak} streak */
function streakLine({ current, best }) {
  const words = current ? `${current}-day streak` : best ? "No streak" : "Start a streak";
  const record = best > current && ` · best ${best}`;
  return el("span", { class: current ? "lit" : null }, icon("flame"), " ", words, record);
}

/** @param {string} game @param {Today} today @param {boolean} endless */
function showGame(game, today, endless) {
  const puzzles = today.puzzles.filter((puzzle) => puzzle.game === game);
  const rows = puzzles.map((puzzle) => {
    const level = capital(puzzle.level);
    const name = puzzles.length > 1 ? level : `Today’s word${level && ` · ${level}`}`;
    return el("li", {}, puzzleRow(puzzle, name, addressOf(puzzle, today.puzzles)));
  });
  fill(byId(`${game}-puzzles`), rows);
  const more = { class: "button quiet small", href: url(`/${game}`, { endless: 1 }) };
  fill(
    byId(`${game}-extras`),
    streakLine(today.streaks[game]),
    endless && el("a", more, icon("endless"), "Endless", spoken(` ${puzzles[0]?.title ?? ""}`)),
  );
}

/** Count down to midnight, then fetch the new day. @param {Today} today */
function countDown({ next_in, puzzles }) {
  const midnight = Date.now() + next_in * 1000;
  const done = puzzles.filter(hasEnded).length;
  const played = done === puzzles.length ? "All done" : `${done} of ${puzzles.length} played`;
  const tick = () => {
    const left = Math.max(1, Math.ceil((midnight - Date.now()) / 60000));
    const time = `${left < 60 ? "" : `${Math.floor(left / 60)} h `}${left % 60} min`;
    byId("progress").textContent = `${played} · New puzzles in ${time}`;
  };
  tick();
  clearInterval(ticker);
  ticker = setInterval(() => (Date.now() < midnight ? tick() : load()), TICK_MS);
}

/** Let a guest choose their age band in one tap. @param {string} chosen */
function showBands(chosen) {
  /** @param {string} band */
  const choose = (band) => call("PUT", "/api/me/band", { body: { band } }).then(load, fail);
  const tabs = byId("bands");
  if (!tabs.firstChild) {
    fill(
      tabs,
      BANDS.map(([band, label]) =>
        el("button", { type: "button", value: band, onclick: () => choose(band) }, label),
      ),
    );
  }
  for (const tab of tabs.querySelectorAll("button"))
    tab.setAttribute("aria-pressed", `${tab.value === chosen}`);
  tabs.hidden = false;
}

async function load() {
  clearInterval(ticker);
  try {
    /** @type {[Today, import("../common/player.js").Player]} */
    const [today, player] = await Promise.all([get("/api/today"), whoIsPlaying()]);
    const setByHost = player.group && today.band !== "adult" && bandLabel(today.band);
    byId("date").textContent = [dateInWords(today.date), player.group?.name, setByHost]
      .filter(Boolean)
      .join(" · ");
    for (const game of Object.keys(today.streaks)) showGame(game, today, player.can.endless);
    for (const { name, on_lists } of GAMES) if (on_lists) showLists(name);
    if (player.can.choose_band) showBands(today.band);
    showWarnings(today.warnings);
    countDown(today);
  } catch (error) {
    fail(error);
  }
}

/** Show the lesson and homework. The dailies are put by during a lesson, unless asked for. */
async function followLesson() {
  const offer = byId("put-by");
  let wanted = false;
  const putBy = (/** @type {boolean} */ away) => {
    offer.hidden = !away;
    byId("main").toggleAttribute("data-in-lesson", away);
  };
  offer.querySelector("button")?.addEventListener("click", () => {
    wanted = true;
    putBy(false);
    byId("games").querySelector("a")?.focus();
  });
  let inLesson = false;
  /** @type {import("../common/poll.js").Watch | undefined} */
  let homework;
  await watchLesson(byId("lesson"), (busy) => {
    // Only a lesson with puzzles left comes before what is due.
    if (busy !== inLesson) byId("lesson")[busy ? "after" : "before"](byId("homework"));
    inLesson = busy;
    putBy(busy && !wanted);
    homework?.refresh().catch(() => {}); // It is asked for again before long.
  });
  const { watchHomework } = await import("../parts/homework.js");
  homework = await watchHomework(byId("homework"), () => inLesson);
}

byId("by-code").addEventListener("submit", (event) => {
  event.preventDefault();
  fill(byId("code-problem"));
  addressOfCode(byId("code", HTMLInputElement).value).then(
    (address) => location.assign(address),
    (error) => fill(byId("code-problem"), messageOf(error)),
  );
});

load();
whoIsPlaying().then(
  ({ group }) => {
    followAppeals(byId("appeal-news")).catch(() => {});
    if (group) followLesson().catch(fail);
  },
  () => {}, // `load` says why.
);

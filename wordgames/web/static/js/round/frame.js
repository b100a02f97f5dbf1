/** What surrounds every game's board: its edition, its menu, the help, and the word on the last move. */

import { get } from "../common/api.js";
import { showDialog } from "../common/dialogs.js";
import { byId, el, fill, icon, url } from "../common/dom.js";
import { capital, dateInWords } from "../common/format.js";
import { bandLabel, gameNamed } from "../common/games.js";
import { recall, remember } from "../common/memory.js";
import { announce, messageOf, toast } from "../common/notify.js";
import { whoIsPlaying } from "../common/player.js";

/** @typedef {import("./moves.js").View} View */

const ORIGINS = {
  daily: "Daily",
  archive: "Archive",
  replay: "Replay",
  endless: "Endless",
  code: "Challenge",
  chosen: "Chosen words",
  lesson: "Lesson",
  homework: "Homework",
  list: "Word list",
  front: "At the front",
  again: "Just for fun",
};
/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const DATED = {
  daily: { weekday: "short", day: "numeric", month: "short" },
  archive: { day: "numeric", month: "short", year: "numeric" },
};

/** Which puzzle this is: "3 May 2026 · Easy". @param {View} view */
export function edition({ origin, date, level, band }) {
  const day = date && origin in DATED && dateInWords(date, DATED[origin]);
  const ages = band !== "adult" && bandLabel(band);
  return [day || ORIGINS[origin], level && capital(level), ages].filter(Boolean).join(" · ");
}

/**
 * A link to a fresh Endless puzzle, with this round's time limit if it has one.
 * @param {View} view @param {string} level @param {string} words @param {string | null} [list] to draw on
 */
export function endlessLink({ game, seconds }, level, words, list) {
  const href = url(`/${game}`, { endless: 1, level, seconds, list });
  return el("a", { class: "button quiet", href, "data-fresh": true }, icon("endless"), words);
}

/** Write a sentence in the page's #say, and speak it. @param {string} text @param {boolean} [refused] */
export function say(text, refused = false) {
  fill(byId("say"), text).classList.toggle("refused", refused);
  if (text) announce(text);
}

/** Put Endless in the menu, at each level. @param {View} view */
export async function offerEndless(view) {
  if (gameNamed(view.game).on_lists) return;
  const { can, levels } = await whoIsPlaying();
  const links = (levels[view.game]?.length ? levels[view.game] : [""]).map((level) =>
    endlessLink(view, level, level ? `Endless: ${capital(level)}` : "Endless"),
  );
  const onclick = () => askForList(view).catch((error) => toast(messageOf(error)));
  const look = { type: "button", class: "button quiet", "data-closes": true, onclick };
  const onList = el("button", look, icon("endless"), "Endless on a word list…");
  fill(byId("menu-endless"), can.endless && [links, onList]);
}

/** Ask which list Endless is to draw on. @param {View} view */
async function askForList(view) {
  /** @type {{ lists: { id: string, name: string, count: number }[] }} */
  const { lists } = await get("/api/lists");
  const links = lists.map(({ id, name, count }) => count > 0 && endlessLink(view, "", name, id));
  showDialog("Endless on a word list", el("div", { class: "stack menu" }, links));
}

/** Open the help on a first visit, then begin. @param {string} game @param {() => void} begin */
export function welcome(game, begin) {
  const help = byId("help", HTMLDialogElement);
  const key = `helped.${game}`;
  if (recall(key)) return begin();
  remember(key, true);
  help.addEventListener("close", begin, { once: true });
  help.showModal();
}

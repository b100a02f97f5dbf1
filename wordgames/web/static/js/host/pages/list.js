/** One word list: which words suit which game, and why the others don't. */

import { figures } from "../../common/cards.js";
import { el, fill, icon, spoken, url } from "../../common/dom.js";
import { plural } from "../../common/format.js";
import { action } from "../../common/forms.js";
import { DAILY_GAMES } from "../../common/games.js";
import { messageOf } from "../../common/notify.js";
import { asked, host } from "../calls.js";
import { hostPage } from "../frame.js";
import { askToPin } from "../group/pin-word.js";
import { meaningLine } from "../lessons/meaning.js";
import { houseRulesChooser } from "../lessons/rules-chooser.js";
import { about, heading, link } from "../parts.js";
import { carriedNotes } from "../reading/notes.js";

/** @typedef {{ spelling: string, meaning: string | null, senses: string[], theme: string | null, games: Record<string, string | null> }} Entry */

// Each word takes the server a search, so a long list is checked only as far as the host asks.
const AT_A_TIME = 50;

/** @param {string} list its id @param {Entry} entry @param {string} [group] the one whose calendar a pin is offered for first */
function verdicts(list, entry, group) {
  const { spelling, theme, games } = entry;
  const cells = DAILY_GAMES.map(({ name: game, title }) => {
    const name = el("span", { class: "game-name" }, `${title}: `);
    return games[game]
      ? el(
          "p",
          { class: "muted small" },
          icon("close"),
          el("span", {}, name, spoken("No. "), games[game]),
        )
      : el(
          "p",
          { class: "suits" },
          icon("check"),
          el("span", {}, name, "Suits"),
          action(about("Pin", `${spelling} in ${title}`), () => askToPin(spelling, game, group), {
            class: "button small quiet",
          }),
        );
  });
  const under = theme && el("small", { class: "muted" }, ` ${theme}`);
  const gloss = [el("br"), meaningLine(list, entry)];
  return el("li", {}, el("p", {}, el("strong", {}, spelling), under, gloss), cells);
}

hostPage(async () => {
  const { id, name, count, player } = await host.get(`/lists/${asked("list") || "none"}`);
  const house = await houseRulesChooser();
  const here = () => ({ list: id, group: house.chooser.value });
  house.chooser.addEventListener("change", () => location.replace(url("/host/list", here())));
  /** @type {Entry[]} */
  const entries = [];
  const rows = el("ul", { class: "plain verdicts", id: "preview" });
  const totals = el("div", { class: "totals" });
  const status = el("p", { class: "muted", role: "status" }, "Checking the words…");

  const checkMore = async () => {
    const end = Math.min(count, entries.length + AT_A_TIME);
    while (entries.length < end) {
      const { words, next } = await host.get(`/lists/${id}/preview`, {
        start: entries.length,
        group: house.group(),
      });
      entries.push(...words);
      rows.append(...words.map((/** @type {Entry} */ entry) => verdicts(id, entry, house.group())));
      const suited = (/** @type {string} */ game) => entries.filter((e) => !e.games[game]).length;
      fill(
        totals,
        figures(DAILY_GAMES.map(({ name, short_title }) => [`Suit ${short_title}`, suited(name)])),
      );
      if (next === null) break;
    }
    fill(status, `Checked ${entries.length} of ${plural(count, "word")}.`);
    more.hidden = entries.length >= count;
  };
  const more = action("Check more", checkMore, { hidden: true });
  checkMore().catch((error) => fill(status, messageOf(error)));

  const titles = ["Word", ...DAILY_GAMES.map(({ title }) => title)].map((text) =>
    el("p", {}, text),
  );
  return [
    heading(
      name,
      `${player ? `No player but ${player.name} sees this list. ` : ""}Which words suit which game, and why the others don’t.`,
      link("Make a lesson of it", url("/host/lesson", here()), "primary"),
      link("Print worksheets", url("/host/worksheets", here())),
      link("Save to a file", url(`/api/host/lists/${id}/file`)),
    ),
    carriedNotes(id),
    el("div", { class: "row spread" }, house.element, totals),
    el(
      "div",
      { class: "card stack" },
      el(
        "div",
        {},
        el("div", { class: "verdicts-head eyebrow", "aria-hidden": true }, titles),
        rows,
      ),
      el("div", { class: "row spread" }, status, more),
    ),
  ];
});

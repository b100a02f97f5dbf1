/** A group's daily puzzles on any date, and pinning the host's own words there. */

import { note } from "../../../common/cards.js";
import { showDialog } from "../../../common/dialogs.js";
import { el, icon, url } from "../../../common/dom.js";
import { dateInWords, puzzleName } from "../../../common/format.js";
import { action, form, input, select } from "../../../common/forms.js";
import { BANDS, gameNamed, parInWords } from "../../../common/games.js";
import { messageOf, toast } from "../../../common/notify.js";
import { redraw } from "../../../common/poll.js";
import { answerOf } from "../../../parts/answer.js";
import { asked, at, groupUrl, host } from "../../calls.js";
import { groupPage } from "../../frame.js";
import { ownWords } from "../../lessons/own-words.js";
import { about, chip, daysAfter, link, row, stack } from "../../parts.js";

/** @typedef {import("../../types.js").Puzzle & { played: boolean, pinned: boolean }} Daily */

groupPage(async (group) => {
  const place = stack();
  const picker = input({ type: "date", "aria-label": "Date", value: asked("date") || group.today });
  const band = select(BANDS, group.band);
  band.setAttribute("aria-label", "Age band");
  const print = link("Print this day", "");

  /** @param {Daily} daily @param {string} date */
  const pin = (daily, date) => {
    const { game, level } = daily;
    const own = ownWords(game);
    const save = async () => {
      const wanted = gameNamed(game).level_follows_words ? "" : level;
      const request = { date, game, level: wanted, words: own.words() };
      const day = await host.post(at(group, "/pins"), request, { band: band.value });
      dialog.close();
      draw(day);
      toast("Pinned.");
    };
    const fields = [note(dateInWords(date)), own.element];
    const dialog = showDialog(`Pin ${puzzleName(daily)}`, form(fields, "Pin", save));
    dialog.querySelector("input")?.focus();
  };
  /** @param {Daily} daily @param {string} date */
  const unpin = async ({ game, level }, date) => {
    draw(await host.delete(at(group, "/pins"), { date, game, level }, { band: band.value }));
    toast("The pin is removed.");
  };
  /** @param {Daily} daily @param {string} date */
  const dailyCard = (daily, date) => {
    const name = puzzleName(daily);
    const looks = { class: "button small", "data-key": name };
    return el(
      "li",
      { class: "card stack edged", "data-game": daily.game },
      el("h3", {}, name),
      row(
        daily.par != null && chip(parInWords(daily.game, daily.par)),
        daily.pinned && chip("Pinned"),
        daily.played && chip([icon("lock"), "Played"]),
      ),
      // Folded, since the host's screen may be on the projector.
      el("details", {}, el("summary", {}, "Solution"), answerOf(daily.game, daily.solution)),
      !daily.played &&
        row(
          action(about("Pin my words", name), () => pin(daily, date), looks),
          daily.pinned &&
            action(about("Remove the pin", name), () => unpin(daily, date), {
              class: "button small quiet",
            }),
        ),
    );
  };
  /** @param {{ date: string, puzzles: Daily[] }} day */
  const draw = ({ date, puzzles }) => {
    if (date !== picker.value) return;
    print.href = url("/host/sheets", { group: group.id, date, band: band.value });
    history.replaceState(null, "", groupUrl(group, "calendar", { date }));
    const cards = puzzles.map((daily) => dailyCard(daily, date));
    redraw(place, el("h2", {}, dateInWords(date)), el("ul", { class: "plain grid tiles" }, cards));
  };
  const load = async () =>
    draw(await host.get(at(group, "/calendar"), { date: picker.value, band: band.value }));
  /** @param {number} days @param {string} picture @param {string} words */
  const step = (days, picture, words) => {
    const go = () => {
      picker.value = daysAfter(picker.value || group.today, days);
      return load();
    };
    return action(icon(picture), go, { class: "button round", "aria-label": words });
  };
  for (const control of [picker, band])
    control.addEventListener("change", () => load().catch((error) => toast(messageOf(error))));
  await load();
  const dates = row(step(-1, "left", "The day before"), picker, step(1, "right", "The day after"));
  return [el("div", { class: "row spread" }, dates, row(band, print)), place];
});

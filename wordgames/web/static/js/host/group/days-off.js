/** A group's holidays: dates that break no streak. */

import { el } from "../../common/dom.js";
import { dateInWords } from "../../common/format.js";
import { action, field, form, input } from "../../common/forms.js";
import { redraw } from "../../common/poll.js";
import { at, host } from "../calls.js";
import { about, card, daysAfter, item, items, stack } from "../parts.js";

const LONGEST_HOLIDAY = 366;

/** Sorted dates, as runs of consecutive ones. @param {string[]} dates */
function spells(dates) {
  /** @type {string[][]} */
  const found = [];
  for (const date of dates) {
    const last = found.at(-1);
    if (last?.includes(daysAfter(date, -1))) last.push(date);
    else found.push([date]);
  }
  return found;
}

/** @param {string} first @param {string} last */
function datesFrom(first, last) {
  const length = (Date.parse(last) - Date.parse(first)) / 86400000 + 1;
  if (!(length >= 1)) throw new Error("The last day can’t come before the first.");
  if (length > LONGEST_HOLIDAY) throw new Error("Add at most a year at a time.");
  return Array.from({ length }, (_, days) => daysAfter(first, days));
}

/** @param {string[]} spell */
const inWords = (spell) =>
  [...new Set([spell[0], spell[spell.length - 1]])]
    .map((date) => dateInWords(date, { dateStyle: "medium" }))
    .join(" to ");

/** @param {import("../types.js").Group} group */
export function holidaysCard(group) {
  const list = stack();
  let dates = group.dates_off;
  const save = async (/** @type {string[]} */ dates_off) => {
    dates = (await host.patch(at(group), { dates_off })).dates_off;
    draw();
  };
  const line = (/** @type {string[]} */ spell) => {
    const remove = () => save(dates.filter((date) => !spell.includes(date)));
    const button = action(about("Remove", inWords(spell)), remove, { class: "button small" });
    return item(inWords(spell), null, button);
  };
  const draw = () => redraw(list, items(spells(dates).map(line), "A holiday breaks no streak."));
  const [first, last] = [input({ type: "date", required: true }), input({ type: "date" })];
  const fields = el("div", { class: "pair" }, field("First day", first), field("Last day", last));
  const add = () => save([...dates, ...datesFrom(first.value, last.value || first.value)]);
  return card("Holidays", draw(), form([fields], "Add the holiday", add));
}

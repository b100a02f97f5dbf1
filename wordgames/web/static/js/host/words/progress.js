/** One player's progress, on the screen and on a parent's page. */

import { figures, note, table } from "../../common/cards.js";
import { el, svg } from "../../common/dom.js";
import { dateInWords } from "../../common/format.js";

/**
 * @typedef {{ spelling: string, meaning: string | null, misspellings: string[] }} ToGoOver
 * @typedef {{ name: string, met: number, known: number, by_week: number[], learnt: string[], to_go_over: ToGoOver[], missed: number }} Report
 */

/** @param {number[]} counts @param {number} most the top of the scale, which a class shares */
export function sparkline(counts, most) {
  const points = counts.map((count, week) => `${2 + 4 * week},${18 - (16 * count) / (most || 1)}`);
  const label = `From ${counts[0]} known to ${counts.at(-1)}`;
  return svg(
    "svg",
    { class: "sparkline", viewBox: "0 0 52 20", role: "img", "aria-label": label },
    svg("polyline", { points: points.join(" ") }),
  );
}

/** @param {number[]} counts @param {string[]} weeks */
function weekBars(counts, weeks) {
  const most = Math.max(1, ...counts);
  const bars = counts.map((count) => {
    const bar = el("span");
    bar.style.height = `${(4 * count) / most}rem`;
    return el("li", {}, count, bar);
  });
  const ends = [weeks[0], weeks[weeks.length - 1]].map((date) =>
    el("span", {}, dateInWords(date, { day: "numeric", month: "short" })),
  );
  return el(
    "div",
    {},
    el("h3", {}, "Words known, week by week"),
    el("ol", { class: "plain week-bars" }, bars),
    el("p", { class: "row spread muted small" }, ends),
  );
}

/** @param {Report} report @param {string[]} weeks */
export function progressOf({ met, known, missed, by_week, learnt, to_go_over }, weeks) {
  const rows = to_go_over.map(({ spelling, meaning, misspellings }) => [
    [el("strong", {}, spelling), meaning && el("small", {}, meaning)],
    misspellings.join(", "),
  ]);
  const title = missed > rows.length ? `The first ${rows.length} to go over` : "To go over";
  return el(
    "div",
    { class: "stack progress-of" },
    figures([
      ["Words met", met],
      ["Known", known],
      ["To go over", missed],
    ]),
    weekBars(by_week, weeks),
    learnt.length > 0 &&
      el("div", {}, el("h3", {}, "Learnt lately"), el("p", {}, learnt.join(", "))),
    rows.length
      ? el("div", {}, el("h3", {}, title), table(title, ["Word", "Spelt as"], rows))
      : note("There are no missed words to go over."),
  );
}

/** The round as a row of plants: each entry grows from a seed to a flower as it is learnt. */

import { byId, el, fill, svg } from "../../common/dom.js";

/** @typedef {import("./view.js").View} View */

/** How far each outcome has grown, from a seed at 0 to a flower at 3, and what it is called. @type {Record<string, [number, string]>} */
const OUTCOMES = {
  waiting: [0, "Not reached"],
  skipped: [0, "Skipped"],
  met: [1, "Met"],
  answered: [1, "Answered"],
  missed: [1, "Missed"],
  copied: [1, "Copied"],
  mended: [2, "Put right"],
  helped: [2, "With a draw"],
  right: [3, "First try"],
};
const LEAVES = "M12 27c-5 0-7-2-7-6 5 0 7 2 7 6zM12 25c0-4 2-7 8-7 0 5-3 7-8 7z";
const BUD = "M12 5c5 4 5 10 0 10S7 9 12 5z";
const PETALS =
  "M12 9m-3-4a3.2 3.2 0 1 1 6 0 3.2 3.2 0 1 1 1.9 5.7A3.2 3.2 0 1 1 12 14.2a3.2 3.2 0 1 1-4.9-3.5A3.2 3.2 0 1 1 9 5z";

/** @param {string} outcome @param {string} [classes] */
function plant(outcome, classes = "") {
  const [growth] = OUTCOMES[outcome];
  return svg(
    "svg",
    { class: `plant ${classes}`, viewBox: "0 -1 24 33", "aria-hidden": true },
    growth
      ? svg("path", { class: "stem", d: `M12 32V${growth > 1 ? 13 : 24}` })
      : svg("ellipse", { class: "seed", cx: 12, cy: 29, rx: 4, ry: 2.75 }),
    growth > 0 && svg("path", { d: LEAVES }),
    growth > 1 && svg("path", { class: "petals", d: growth > 2 ? PETALS : BUD }),
    growth > 2 && svg("circle", { class: "heart", cx: 12, cy: 9, r: 2.75 }),
  );
}

/** @param {View} view @param {View | null} before */
export function drawPath(view, before) {
  const plants = view.path.map((outcome, place) => {
    const grown = before && before.path[place] !== outcome;
    return plant(outcome, `${grown ? "grown" : ""} ${place === view.place ? "here" : ""}`);
  });
  const finished = view.path.filter((outcome) => outcome !== "waiting" && outcome !== "met");
  const tally = `${finished.length} of ${view.path.length} done`;
  const path = fill(byId("path"), plants);
  path.style.setProperty("--done", `${(100 * view.done) / view.steps}%`);
  path.setAttribute("aria-label", view.path.map((outcome) => OUTCOMES[outcome][1]).join(", "));
  byId("list-name").textContent = `${view.list_name}${view.test ? " · Test" : ""}`;
  byId("tally").textContent = tally;
  fill(byId("results"), view.results?.map(resultItem)).hidden = !view.results;
}

/** @param {import("./view.js").Result} result */
function resultItem({ written, meaning, outcome, misspellings, learnt }) {
  return el(
    "li",
    {},
    plant(outcome),
    el(
      "p",
      {},
      el("strong", {}, written),
      " ",
      el(
        "span",
        { class: learnt ? "chip good" : "chip" },
        learnt ? "Known!" : OUTCOMES[outcome][1],
      ),
      meaning && el("small", {}, meaning),
      misspellings.length > 0 &&
        el("small", {}, "You wrote ", el("s", {}, misspellings.join(", "))),
    ),
  );
}

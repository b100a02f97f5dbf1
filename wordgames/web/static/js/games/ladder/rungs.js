/** The ladder itself: words in their orders, each with its trace, climbing when promoted. */

import { definable } from "../../common/definable.js";
import { byId, el, fill, icon, prefersStillness, spoken } from "../../common/dom.js";
import { plural } from "../../common/format.js";

/** @typedef {import("./view.js").View} View @typedef {import("./view.js").Rung} Rung */

const ORDERS = ["First", "Second", "Third", "Fourth"];
const CLIMB = { duration: 650, easing: "cubic-bezier(0.5, 0, 0.2, 1)" };

const ladder = byId("ladder");

/** The words between the seed and this one. @param {Rung} rung @param {Rung[]} board @returns {string[]} */
function between({ parent }, board) {
  const above = board.find(({ word }) => word === parent);
  return above ? [...between(above, board), parent] : [];
}

/** @param {Rung} rung @param {Rung[]} board @param {boolean} [promoted] @param {boolean} [halved] */
export function wordTile(rung, board, promoted = false, halved = false) {
  const trace = between(rung, board);
  const notes = [
    trace.length > 0 && `via ${trace.join(" › ")}`,
    rung.loose && "looser",
    halved && `hinted: ${rung.points}`,
  ];
  const note = notes.filter(Boolean).join(" · ");
  return el(
    "li",
    { class: "word", "data-word": rung.word, "data-loose": rung.loose, "data-promoted": promoted },
    el(
      "strong",
      {},
      promoted && icon("up"),
      definable(rung.word, rung.parent),
      promoted && spoken(" moved up"),
    ),
    note && el("small", {}, spoken(", "), note),
  );
}

/** @param {View} view @param {number} points @param {number} index */
function orderRow({ word, board, promoted }, points, index) {
  const tiles = board
    .filter(({ order }) => order === index + 1)
    .map((rung) => wordTile(rung, board, promoted.includes(rung.word), rung.points < points));
  const source = index ? `${ORDERS[index - 1].toLowerCase()}-order words` : word;
  return el(
    "div",
    { class: "order", "data-order": index + 1 },
    el(
      "h3",
      {},
      el("small", {}, ORDERS[index], spoken(" order: ")),
      el("b", {}, points),
      el("small", {}, plural(points, "point").replace(/^\d+/, "")),
    ),
    tiles.length
      ? el("ul", { class: "plain words" }, tiles)
      : el("p", { class: "vacant" }, `Synonyms of ${source}`),
  );
}

const tiles = () => [...ladder.querySelectorAll("li")];

/** Slide each tile from where it was. @param {Map<string | undefined, number[]>} was */
function slideFrom(was) {
  for (const tile of tiles()) {
    const [left, top] = was.get(tile.dataset.word) ?? [];
    if (left === undefined) tile.classList.add("pop");
    else if (left !== tile.offsetLeft || top !== tile.offsetTop) {
      const from = `translate(${left - tile.offsetLeft}px, ${top - tile.offsetTop}px)`;
      tile.animate({ transform: [from, "none"] }, CLIMB);
    }
  }
}

/** @param {View} view @param {View | null} before */
export function drawRungs(view, before) {
  if (view.turn === before?.turn && view.status === before.status) return;
  const was = new Map(
    tiles().map((tile) => [tile.dataset.word, [tile.offsetLeft, tile.offsetTop]]),
  );
  fill(
    ladder,
    view.points.map((points, index) => orderRow(view, points, index)),
  );
  if (!before || view.board.length === before.board.length) return;
  if (!prefersStillness()) slideFrom(was);
  const landed = tiles().find(({ dataset }) => dataset.word === view.board.at(-1)?.word);
  landed?.classList.add("landed");
  // Only a cramped board scrolls by itself. The page must stay where the field is.
  const pane = byId("pane");
  if (landed)
    pane.scrollTo({ top: landed.offsetTop - (pane.clientHeight - landed.offsetHeight) / 2 });
}

/** The shapes on the sky: stars, their links and the dust behind. */

import { svg } from "../../common/dom.js";
import { capital } from "../../common/format.js";
import { scatter } from "./geometry.js";
import { widthOf } from "./placing.js";

/** @typedef {import("./placing.js").Place} Place @typedef {import("./view.js").View} View */

const SPARKLE =
  "M0-10C1.2-3.2 3.2-1.2 10 0 3.2 1.2 1.2 3.2 0 10-1.2 3.2-3.2 1.2-10 0-3.2-1.2-1.2-3.2 0-10z";
const DUST_EVERY = 6;

/** @param {import("./geometry.js").Box} box */
const rectangle = ({ x, y, w, h }) => ({ x: x - w / 2, y: y - h / 2, width: w, height: h });

/** The step that put a word on the board, which the start and a hint lack. */
const stepTo = (/** @type {string} */ word, /** @type {View} */ view) =>
  view.board.find((step) => step.word === word);

/** @param {Place} place @param {View} view */
function describe({ star: { word, caption } }, view) {
  if (word === view.hint) return `Play the hint, ${word}`;
  const step = stepTo(word, view);
  const link = step && `${capital(step.kind)} from ${step.parent}`;
  return [caption, word, link].filter(Boolean).join(", ");
}

/** @param {Place} place @param {View} view */
export function starShape(place, view) {
  const { star, dot, name, target } = place;
  const { word, caption } = star;
  const playing = view.status === "playing";
  const here = playing && word === view.current;
  const squeezed = widthOf(word) > name.w && {
    textLength: name.w,
    lengthAdjust: "spacingAndGlyphs",
  };
  return svg(
    "g",
    {
      class: `star ${caption ?? ""}`,
      role: "button",
      tabindex: word === view.current ? 0 : -1,
      "aria-label": describe(place, view),
      "aria-current": here ? "location" : null,
      "data-word": word,
      "data-aside": !view.trail.includes(word),
      // A press moves to a star, or gives its meaning if there is no move to make.
      "data-define": (here || !playing) && word,
      "data-beside": stepTo(word, view)?.parent,
      "data-move": playing && !here && (word === view.hint ? word : `/from ${word}`),
    },
    svg("rect", { class: "target", rx: 10, ...rectangle(target) }),
    svg(
      "g",
      { transform: `translate(${dot.x} ${dot.y})` },
      svg("circle", { class: "glow", r: 11 }),
      svg("path", { d: SPARKLE }),
    ),
    caption && svg("text", { class: "caption", x: name.x, y: name.y - 6 }, caption),
    " ",
    svg("text", { class: "name", x: name.x, y: name.y + (caption ? 11 : 5), ...squeezed }, word),
  );
}

/** A link's line and its label, apart, so that every label can lie over every line. */
export function linkShapes(/** @type {Place} */ { star, link }, /** @type {View} */ view) {
  if (!link) return [];
  const [from, to] = link.line;
  const kind = stepTo(star.word, view)?.kind ?? "hint";
  const marks = {
    "data-kind": kind,
    "data-to": star.word,
    "data-aside": !view.trail.includes(star.word),
  };
  const line = svg("line", { ...marks, x1: from.x, y1: from.y, x2: to.x, y2: to.y });
  const tag = svg(
    "g",
    { ...marks, class: "tag" },
    svg("rect", { rx: 8, ...rectangle(link.tag) }),
    svg("text", { x: link.tag.x, y: link.tag.y + 4 }, capital(kind)),
  );
  return [{ line, tag }];
}

/** Faint far-off stars, the same for the same puzzle. @param {string} seed @param {number} width @param {number} height */
export function dust(seed, width, height) {
  return Array.from({ length: Math.floor(height / DUST_EVERY) }, (_, index) =>
    svg("circle", {
      cx: width * scatter(`${index}x${seed}`),
      cy: index * DUST_EVERY,
      r: 0.4 + 0.7 * scatter(`${index}r${seed}`),
    }),
  );
}

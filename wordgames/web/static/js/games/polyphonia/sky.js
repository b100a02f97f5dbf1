/** The constellation: drawn to the pane's width, scrolled to the player's star, and worked by tap or key. */

import { onWordClick } from "../../common/definable.js";
import { byId, fill, prefersStillness, svg } from "../../common/dom.js";
import { placeStars } from "./layout.js";
import { depthOf } from "./placing.js";
import { dust, linkShapes, starShape } from "./stars.js";

/** @typedef {import("./view.js").View} View */

const FOOT = 14;
const GLIDE = { duration: 450, easing: "ease-in-out" };
/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const pane = byId("pane");
const chart = byId("chart", SVGSVGElement);

/** @type {{ view: View, width: number, places: import("./placing.js").Place[] } | undefined} */
let shown;

const allStars = () => [...chart.querySelectorAll("g")].filter((shape) => shape.dataset.word);

/** @param {string | null | undefined} word */
export const starOf = (word) => allStars().find((star) => star.dataset.word === word);

/** @param {View} view @returns {import("./placing.js").Star[]} */
function starsIn({ start, board, current, hint, status }) {
  const goal = status === "won" && current;
  return [
    { word: start, caption: "start" },
    ...board.map(({ word, parent }) => ({
      word,
      parent,
      ...(word === goal && { caption: "goal" }),
    })),
    ...(hint ? [{ word: hint, parent: current }] : []),
  ];
}

/** Scroll the pane, and not the page, until a star is well inside it. @param {string} word */
export function bringIntoView(word, smoothly = !prefersStillness()) {
  const star = starOf(word)?.getBoundingClientRect();
  if (!star) return;
  const { top, height } = pane.getBoundingClientRect();
  const offCentre = star.top + star.height / 2 - (top + height / 2);
  if (Math.abs(offCentre) < height / 2 - star.height) return;
  pane.scrollBy({ top: offCentre, behavior: smoothly ? "smooth" : "instant" });
}

/** @param {View} view */
function paint(view) {
  // The chart's units are sixteenths of the pane's type, which grows with the screen.
  const unit = Number.parseFloat(getComputedStyle(pane).fontSize) / 16;
  const width = Math.max(240, Math.round(pane.clientWidth / unit));
  const places = placeStars(starsIn(view), width, shown?.width === width ? shown.places : []);
  shown = { view, width, places };
  const height = depthOf(places) + FOOT;
  const links = places.flatMap((place) => linkShapes(place, view));
  const focused = allStars().find((star) => star === document.activeElement)?.dataset.word;
  chart.setAttribute("viewBox", `0 0 ${width} ${height}`);
  fill(
    chart,
    svg(
      "g",
      { "aria-hidden": true },
      svg(
        "g",
        { class: "dust" },
        dust(view.start, width, Math.max(height, pane.clientHeight / unit)),
      ),
      svg(
        "g",
        { class: "links" },
        links.map(({ line }) => line),
        links.map(({ tag }) => tag),
      ),
    ),
    places.map((place) => starShape(place, view)),
  );
  if (focused) (starOf(focused) ?? starOf(view.current))?.focus({ preventScroll: true });
}

/** If the sky was laid out afresh, let the eye follow each star. @param {import("./placing.js").Place[]} earlier */
function glideFrom(earlier) {
  let moved = false;
  for (const { star, dot } of earlier) {
    const now = shown?.places.find((place) => place.star.word === star.word)?.dot;
    if (!now || (now.x === dot.x && now.y === dot.y)) continue;
    const translate = [`${dot.x - now.x}px ${dot.y - now.y}px`, "0 0"];
    starOf(star.word)?.animate({ translate }, GLIDE);
    moved = true;
  }
  if (moved) chart.querySelector(".links")?.animate({ opacity: [0, 0, 1] }, GLIDE.duration * 1.5);
}

/** @param {View} view @param {View | null} before */
export function drawSky(view, before) {
  if (view.turn === before?.turn && view.status === before.status) return;
  // With no stars left to press, the pane itself takes the keys that scroll it.
  pane.tabIndex = view.status === "playing" ? -1 : 0;
  const earlier = shown?.places ?? [];
  paint(view);
  if (before && view.links > before.links) {
    starOf(view.current)?.classList.add("born");
    chart.querySelector(`line[data-to="${CSS.escape(view.current)}"]`)?.classList.add("born");
  }
  bringIntoView(view.hint ?? view.current, Boolean(before) && !prefersStillness());
  if (!prefersStillness()) glideFrom(earlier);
}

/** Report the move of each star that is pressed. @param {(move: string, byKey: boolean) => void} play */
export function onStar(play) {
  /** @param {Event} event */
  const starAt = ({ target }) =>
    allStars().find((star) => star.contains(/** @type {Node} */ (target)));
  chart.addEventListener("click", (event) => {
    const move = starAt(event)?.dataset.move;
    if (move) play(move, false);
  });
  chart.addEventListener("keydown", (event) => {
    const [stars, star] = [allStars(), starAt(event)];
    if (!star) return;
    const index = stars.indexOf(star);
    if (event.key === "Enter" || event.key === " ") {
      if (star.dataset.move) play(star.dataset.move, true);
      else onWordClick(event);
    } else if (event.key in ARROWS) stars.at((index + ARROWS[event.key]) % stars.length)?.focus();
    else if (event.key === "Home" || event.key === "End")
      stars.at(event.key === "End" ? -1 : 0)?.focus();
    else return;
    event.preventDefault();
  });
}

new ResizeObserver(() =>
  // Painting can resize the pane, which an observer must not do in the same frame.
  requestAnimationFrame(() => {
    if (!shown) return;
    paint(shown.view);
    bringIntoView(shown.view.hint ?? shown.view.current, false);
  }),
).observe(pane);

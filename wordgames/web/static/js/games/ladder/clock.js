/** The clock on the page. It only shows the server's, and asks the server when a blitz should be over. */

import { byId } from "../../common/dom.js";
import { minutes } from "../../common/format.js";
import { announce } from "../../common/notify.js";

const TICK_MS = 200;
const WARNINGS = [30, 10];

let timer = 0;
/** When the clock started, by this page's time. */
let started = Infinity;
/** The seconds last shown. */
let shown = 0;

/** @param {number} elapsed @param {number | null} limit @param {boolean} running */
function show(elapsed, limit, running) {
  const seconds = limit === null ? elapsed : Math.ceil(limit - elapsed);
  const counting = running && limit !== null;
  if (counting && seconds !== shown && WARNINGS.includes(seconds))
    announce(`${seconds} seconds left.`);
  shown = seconds;
  byId("clock").textContent = minutes(seconds);
  byId("clock").classList.toggle("urgent", counting && seconds <= Math.min(...WARNINGS));
}

/** @param {import("./view.js").View} view @param {() => void} askServer which must draw the clock again */
export function drawClock({ running, elapsed, seconds: limit }, askServer) {
  clearInterval(timer);
  byId("clock-name").textContent = limit === null ? "Time" : "Time left";
  if (!running) return show(elapsed, limit, false);
  // Every view is a little old when it arrives, so the earliest start is the truest.
  started = Math.min(started, performance.now() - elapsed * 1000);
  const soFar = () => (performance.now() - started) / 1000;
  show(soFar(), limit, true);
  timer = setInterval(() => {
    show(soFar(), limit, true);
    if (limit === null || soFar() < limit) return;
    clearInterval(timer);
    askServer();
  }, TICK_MS);
}

/** Views that keep themselves up to date. */

import { fill } from "./dom.js";

/** @typedef {{ refresh: () => Promise<void>, stop: () => void }} Watch */

/**
 * Draw what `load` gives, now and whenever it changes. Only a first load that fails is an error.
 * @template T @param {() => Promise<T>} load @param {(latest: T) => unknown} draw
 * @returns {Promise<Watch>}
 */
export async function watch(load, draw, everyMs = 3000) {
  let drawn = "";
  let asked = 0;
  let answered = 0;
  let stopped = false;
  const refresh = async () => {
    const number = ++asked;
    const latest = await load();
    // A slow answer must not paint over a newer one.
    if (stopped || number < answered) return;
    answered = number;
    const text = JSON.stringify(latest);
    if (text !== drawn) await draw(latest);
    drawn = text;
  };
  const poll = async () => {
    if (stopped) return;
    if (!document.hidden) await refresh().catch(() => {});
    setTimeout(poll, everyMs);
  };
  await refresh();
  setTimeout(poll, everyMs);
  const stop = () => {
    stopped = true;
  };
  return { refresh, stop };
}

/** @param {Element} place @param {string | null | undefined} key */
export function focusKey(place, key) {
  const found = key && place.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (found instanceof HTMLElement) found.focus({ preventScroll: true });
  return Boolean(found);
}

/**
 * Like `fill`, but the focus stays on the control with the same data-key, or failing that nearby.
 * @param {HTMLElement} place @param {import("./dom.js").Child[]} children
 */
export function redraw(place, ...children) {
  const focused = place.contains(document.activeElement) ? document.activeElement : null;
  fill(place, ...children);
  if (focused && !focusKey(place, focused.getAttribute("data-key"))) {
    place.tabIndex = -1;
    place.focus({ preventScroll: true });
  }
  return place;
}

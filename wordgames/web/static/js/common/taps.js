/** Drops a tap that was meant for whatever was in that place a moment ago, as in a double tap. */

const DOUBLE_TAP_MS = 600;
const FINGER_PX = 40;
const CONTROLS = "a, button, input, label, select, summary, [role=button], dialog";
const KEY = "wordgames.tap";

/** @typedef {{ x: number, y: number, at: number, control?: Element | null }} Tap */

/** @param {number} x @param {number} y */
const controlAt = (x, y) => document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null;

/** @param {Tap} tap */
const hasChanged = ({ x, y, control }) => controlAt(x, y) !== control;

/** The tap that left the page before this one. @returns {Tap | null} */
function carriedOver() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Tap} tap */
function carryOver({ x, y, at }) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ x, y, at }));
  } catch {
    // Storage is blocked, so the next page starts afresh.
  }
}

/** @param {Tap} tap @param {Tap} earlier */
const follows = (tap, earlier) =>
  Math.abs(tap.at - earlier.at) < DOUBLE_TAP_MS &&
  Math.hypot(tap.x - earlier.x, tap.y - earlier.y) < FINGER_PX;

export function guardTaps() {
  let last = carriedOver();
  /** @type {(Tap & { byMouse: boolean }) | null} */
  let press = null;
  let stray = false;
  const drop = (/** @type {MouseEvent} */ event) => {
    // A click made with the keyboard has no detail.
    if (!stray || !event.detail) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  /** @param {PointerEvent} event */
  const onPress = ({ clientX: x, clientY: y, pointerType }) => {
    press = { x, y, at: Date.now(), control: controlAt(x, y), byMouse: pointerType === "mouse" };
    stray = false;
  };
  // A finger's mousedown comes when it lifts, and only if it tapped.
  const onTap = (/** @type {MouseEvent} */ event) => {
    if (!press) return;
    // A mouse counts its own double clicks.
    const mayRepeat = !press.byMouse || event.detail > 1;
    stray = hasChanged(press) || (mayRepeat && !!last && follows(press, last) && hasChanged(last));
    if (stray) drop(event);
    else last = press;
  };
  addEventListener("pointerdown", onPress, true);
  addEventListener("mousedown", onTap, true);
  addEventListener("click", drop, true);
  addEventListener("pagehide", () => last && carryOver(last));
}

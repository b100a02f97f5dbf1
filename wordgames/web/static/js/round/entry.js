/** The field where a game's words are typed, and room for a phone's keyboard. */

import { animate, byId } from "../common/dom.js";

// A window shorter than this, in pixels, has a keyboard over it or is a phone on its side.
const CRAMPED_BELOW = 480;

const field = byId("word", HTMLInputElement);

export const focusField = () => field.focus({ preventScroll: true });

/** Put the cursor in the field, unless that would throw a keyboard over the board. */
export function offerField() {
  if (matchMedia("(hover: hover)").matches) focusField();
}

/** Fit the board into what the keyboard leaves of the screen. */
function fitBoard() {
  if (!visualViewport) return;
  const board = byId("board");
  const room = visualViewport.height * visualViewport.scale;
  const cramped = room < CRAMPED_BELOW && board.matches(":focus-within");
  board.classList.toggle("cramped", cramped);
  board.style.setProperty("--room", `${room}px`);
  // Someone who has zoomed in is choosing what to look at.
  if (!cramped || visualViewport.scale > 1.01) return;
  board.scrollIntoView({ block: "start" });
  field.scrollIntoView({ block: "nearest" });
}

/**
 * Hand over each word as it is entered. The field clears at once, ready for the next.
 * @param {(word: string) => Promise<{ refused: string | null }>} play
 */
export function onEntry(play) {
  let entered = 0;
  byId("entry").addEventListener("submit", async (event) => {
    event.preventDefault();
    const word = field.value.trim();
    field.value = "";
    focusField();
    if (!word) return;
    const mine = ++entered;
    const { refused } = await play(word);
    if (!refused || field.value || mine !== entered) return;
    // Selected, so that it can be mended or just typed over.
    field.value = word;
    field.select();
    animate(field, "shake");
  });
  // A button that took the focus would close a phone's keyboard.
  byId("board").addEventListener("mousedown", (event) => {
    const pressed = /** @type {Element} */ (event.target).closest("button, [role=button]");
    if (pressed && document.activeElement === field) event.preventDefault();
  });
  field.addEventListener("focus", fitBoard);
  visualViewport?.addEventListener("resize", fitBoard);
}

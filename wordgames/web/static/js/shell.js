/** What every page does: the player's name, the theme switch, dialogs and stray taps. */

import "./common/fallbacks.js";
import { onWordClick } from "./common/definable.js";
import { onDialogClick } from "./common/dialogs.js";
import { byId } from "./common/dom.js";
import { remember } from "./common/memory.js";
import { whoIsPlaying } from "./common/player.js";
import { guardTaps } from "./common/taps.js";

const page = document.documentElement.dataset;
const themeSwitch = byId("theme");
const showTheme = () => themeSwitch.setAttribute("aria-pressed", String(page.theme === "dark"));

themeSwitch.addEventListener("click", () => {
  page.theme = page.theme === "dark" ? "light" : "dark";
  remember("theme", page.theme);
  showTheme();
});
showTheme();

guardTaps();
document.addEventListener("click", onDialogClick);
document.addEventListener("click", onWordClick);

// A page brought back by the Back button may show an old round, or the previous player.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const name = document.getElementById("player-name");
if (name) {
  whoIsPlaying().then(
    (player) => {
      name.textContent = player.name;
    },
    // The page's own call fails in the same way, and says why.
    () => {},
  );
}

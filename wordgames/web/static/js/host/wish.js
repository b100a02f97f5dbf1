/** The form that asks for one more puzzle in a lesson. */

import { el, fill } from "../dom.js";
import { check, field, form, input, select } from "../forms.js";
import { ownWords } from "./own-words.js";
import { GAMES, levelsOf } from "./parts.js";

const OWN = "own";

/** The fields that depend on the game, and on where its words come from. @param {string} game @param {boolean} chosenByGame @param {boolean} typed */
function details(game, chosenByGame, typed) {
  // A seed of the host's has its own tier.
  const levels = game === "ladder" && !chosenByGame ? [] : levelsOf(game);
  const level = select(levels);
  const own = typed ? ownWords(game) : null;
  const hard = check("Hard mode");
  const blitz = check("Blitz, against the clock");
  const seconds = input({ type: "number", min: 1 });
  const limit = field("Seconds", seconds, "Leave it empty for the usual time.");
  const showLimit = () => {
    seconds.disabled = limit.hidden = !blitz.box.checked;
  };
  blitz.box.addEventListener("change", showLimit);
  showLimit();
  return {
    fields: [
      own?.element,
      levels.length > 0 && field(game === "ladder" ? "Tier" : "Difficulty", level),
      game === "trimtram" && hard.label,
      game === "ladder" && blitz.label,
      game === "ladder" && limit,
    ],
    wish: () => ({
      game,
      level: level.value,
      words: own?.words(),
      hard: hard.box.checked || null,
      blitz: blitz.box.checked || null,
      seconds: blitz.box.checked && seconds.value ? Number(seconds.value) : null,
    }),
  };
}

/**
 * @param {import("./shapes.js").WordList[]} lists @param {string} firstList the id of one to offer first
 * @param {(wish: object) => Promise<unknown>} add
 */
export function wishForm(lists, firstList, add) {
  const game = select(GAMES.map(({ game, title }) => [game, title]));
  /** @type {[string, string][]} */
  const fromLists = lists.map(({ id, name }) => [id, `From ${name}`]);
  const source = select(
    [["", "The game chooses"], [OWN, "I’ll type them"], ...fromLists],
    firstList,
  );
  const place = el("div", { class: "stack" });
  const build = () => {
    const built = details(game.value, !source.value, source.value === OWN);
    fill(place, built.fields);
    return built;
  };
  let current = build();
  for (const chooser of [game, source]) {
    chooser.addEventListener("change", () => {
      current = build();
    });
  }
  const submit = () =>
    add({ ...current.wish(), list: lists.find(({ id }) => id === source.value)?.name });
  return form([field("Game", game), field("Words", source), place], "Add the puzzle", submit);
}

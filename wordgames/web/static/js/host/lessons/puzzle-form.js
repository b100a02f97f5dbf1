/** The form that asks for one more puzzle in a lesson. */

import { el, fill } from "../../common/dom.js";
import { capital } from "../../common/format.js";
import { check, field, form, input, select } from "../../common/forms.js";
import { GAMES, gameNamed } from "../../common/games.js";
import { levelsOf, listName } from "../parts.js";
import { ownWords } from "./own-words.js";

const OWN = "own";

/** The fields that depend on the game, and on where its words come from. @param {string} game @param {boolean} chosenByGame @param {boolean} typed */
function details(game, chosenByGame, typed) {
  const { level_name, level_follows_words, modes } = gameNamed(game);
  const levels = level_follows_words && !chosenByGame ? [] : levelsOf(game);
  const level = select(levels);
  const own = typed ? ownWords(game) : null;
  const hard = check("Hard mode");
  const blitz = check("Blitz, against the clock");
  const test = check("A test: no marks or help until you end the lesson");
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
      levels.length > 0 && field(capital(level_name), level),
      modes.includes("hard") && hard.label,
      modes.includes("test") && test.label,
      modes.includes("seconds") && blitz.label,
      modes.includes("seconds") && limit,
    ],
    request: () => ({
      game,
      level: level.value,
      words: own?.words(),
      hard: hard.box.checked || null,
      test: test.box.checked || null,
      blitz: blitz.box.checked || null,
      seconds: blitz.box.checked && seconds.value ? Number(seconds.value) : null,
    }),
  };
}

/**
 * @param {import("../types.js").WordList[]} lists @param {string} firstList the id of one to offer first
 * @param {(request: object) => Promise<unknown>} add
 */
export function puzzleForm(lists, firstList, add) {
  const game = select(GAMES.map(({ name, title }) => [name, title]));
  /** @type {[string, string][]} */
  const fromLists = lists.map((list) => [list.id, `From ${listName(list)}`]);
  const source = select(
    [["", "The game chooses"], [OWN, "I’ll type them"], ...fromLists],
    firstList,
  );
  const place = el("div", { class: "stack" });
  const build = () => {
    // A list is learnt whole, so its words are typed on the page of lists.
    const { on_lists } = gameNamed(game.value);
    source.options[1].disabled = on_lists;
    if (on_lists && source.value === OWN) source.value = lists[0]?.id ?? "";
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
    add({ ...current.request(), list: lists.find(({ id }) => id === source.value)?.name });
  return form([field("Game", game), field("Words", source), place], "Add the puzzle", submit);
}

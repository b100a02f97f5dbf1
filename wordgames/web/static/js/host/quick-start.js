/** One form from nothing to the projector: a group, its names, a word list and a running lesson. */

import { ApiError } from "../api.js";
import { el, fill, icon } from "../dom.js";
import { checks, field, form, input, select } from "../forms.js";
import { remember } from "../memory.js";
import { messageOf } from "../notify.js";
import { asked, at, groupUrl, host } from "./calls.js";
import { GAMES, gameNamed, levelsOf } from "./parts.js";
import { makeRoom, startLesson } from "./running.js";
import { namesIn, namesSource, whySkipped, wordsSource } from "./upload.js";

/** @import { Group, Puzzle, WordList } from "./shapes.js" */

// The choosiest game has first pick of the words.
const PICKING_ORDER = ["trimtram", "ladder", "polyphonia"];
const NEW = "new";

/** "Words for 3 March", numbered if a list has that name. @param {WordList[]} lists */
function unusedName(lists) {
  const day = new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  const taken = new Set(lists.map(({ name }) => name.toLowerCase()));
  let name = `Words for ${day}`;
  for (let n = 2; taken.has(name.toLowerCase()); n++) name = `Words for ${day} (${n})`;
  return name;
}

/** Say which of the form's parts a refusal is about. @template T @param {string} part @param {Promise<T>} work */
const naming = (part, work) =>
  work.catch((error) => Promise.reject(new Error(`${part}: ${messageOf(error)}`)));

/**
 * A puzzle for each game: from the list where a word suits, and otherwise generated.
 * @param {{ game: string, level: string }[]} wishes @param {string | null} list
 * @param {string | undefined} group @param {string[]} notes gains a line for each that is not from the list
 */
async function makePuzzles(wishes, list, group, notes) {
  /** @type {Puzzle[]} */
  const made = [];
  const make = (/** @type {object} */ wish) =>
    host.post("/puzzles", { ...wish, group, avoid: made.map(({ key }) => key) });
  for (const wish of PICKING_ORDER.flatMap((name) => wishes.filter(({ game }) => game === name))) {
    try {
      made.push(await make({ ...wish, list }));
    } catch (error) {
      if (!(list && error instanceof ApiError && error.status === 400)) throw error;
      made.push(await make(wish));
      notes.push(`${gameNamed(wish.game).title} has a word of its own: none of yours suited it.`);
    }
  }
  return wishes.flatMap((wish) => made.filter(({ game }) => game === wish.game));
}

/** A new group's name, or one of the groups that there are. @param {Group[]} groups */
function groupChooser(groups) {
  const name = input({ required: true, placeholder: "Class 5B" });
  const nameField = field("Class or family name", name);
  /** @type {[string, string][]} */
  const choices = groups.map((group) => [group.id, group.name]);
  // No group is assumed, or one class's names could land on another's roster.
  const which = select(
    [["", "Choose…"], ...choices, [NEW, "A new group"]],
    groups.length ? asked("group") : NEW,
  );
  which.required = true;
  const show = () => {
    name.disabled = nameField.hidden = which.value !== NEW;
  };
  which.addEventListener("change", show);
  show();
  const whichField = field("Group", which);
  whichField.hidden = !groups.length;
  return {
    element: el("div", { class: "grid" }, whichField, nameField),
    /** The group with these names in it. Once made it is the one chosen, should a later step fail. @param {string[]} names */
    async withNames(names) {
      if (which.value !== NEW) await host.post(at({ id: which.value }, "/players"), { names });
      else {
        const made = await host.post("/groups", { name: name.value, names });
        which.append(el("option", { value: made.id }, made.name));
        which.value = made.id;
        whichField.hidden = false;
        show();
      }
      return { id: which.value };
    },
  };
}

/** @param {Group[]} groups */
export async function quickStart(groups) {
  const title = unusedName((await host.get("/lists")).lists);
  const chooser = groupChooser(groups);
  const names = namesSource("Optional. Without a list, players type a nickname.");
  const words = wordsSource("Optional. Without a list, the games choose.");
  const games = checks(
    "A puzzle of each",
    GAMES.map(({ game, title }) => [game, title]),
    GAMES.map(({ game }) => game),
  );
  const difficulty = select(levelsOf("polyphonia"));
  const status = el("p", { class: "muted", role: "status" });

  const saveGroupAndWords = async () => {
    const roster = names.isEmpty() ? [] : await naming("Names", namesIn(names));
    // The name was free when this page opened, so only an earlier try of this form is replaced.
    const sent = words.body({ name: title, replace: true });
    const list = words.isEmpty() ? null : await naming("Words", host.post("/lists", sent));
    return { list, group: await chooser.withNames(roster) };
  };
  const start = async () => {
    const wishes = games
      .chosen()
      .map((game) => ({ game, level: game === "polyphonia" ? difficulty.value : "" }));
    if (!wishes.length) throw new Error("Tick at least one game.");
    const { group, list } = await saveGroupAndWords();
    if (!(await makeRoom(group))) return;
    fill(status, "Making the puzzles…");
    const notes = list?.skipped.map(whySkipped) ?? [];
    const puzzles = await makePuzzles(wishes, list?.name ?? null, group.id, notes);
    const lesson = await host.post("/lessons", { title, puzzles, group: group.id });
    remember(`notes.${group.id}`, notes);
    await startLesson(group, lesson.id);
  };
  const justTheGroup = async () => location.assign(groupUrl((await saveGroupAndWords()).group));

  // Both buttons submit the form, so that both get its checks and its place for errors.
  const dailies = el("button", { class: "button" }, "No lesson, just the daily puzzles");
  const options = el(
    "details",
    {},
    el("summary", {}, "Games and difficulty"),
    el("div", { class: "grid" }, games.element, field("Polyphonia’s difficulty", difficulty)),
  );
  const whole = form(
    [chooser.element, el("div", { class: "grid" }, names.element, words.element), options],
    [icon("play"), "Start the lesson"],
    (pressed) => (pressed === dailies ? justTheGroup() : start()).finally(() => fill(status)),
    dailies,
    status,
  );
  return [
    el("h1", {}, "Quick start"),
    el("p", { class: "muted" }, "Name your class, paste this week’s words, and get a join code."),
    el("div", { class: "card" }, whole),
  ];
}

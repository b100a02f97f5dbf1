/** One form from nothing to the projector: a group, its names, a word list and a running lesson. */

import { el, fill, icon } from "../../common/dom.js";
import { checks, field, form, input, select } from "../../common/forms.js";
import { BANDS, GAMES, gameNamed } from "../../common/games.js";
import { remember } from "../../common/memory.js";
import { messageOf } from "../../common/notify.js";
import { asked, at, groupUrl, host } from "../calls.js";
import { levelsOf, pinsBox } from "../parts.js";
import { carryNotes } from "../reading/notes.js";
import { namesIn, namesSource, saveWords, wordsSource } from "../reading/sources.js";
import { otherClasses } from "./other-classes.js";
import { makeRoom, startLesson } from "./running.js";

/** @import { Group } from "../types.js" */

const NEW = "new";

/** "Words for 3 March". The server numbers it if a list has that name. */
const todaysName = () =>
  `Words for ${new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" })}`;

/** Say which of the form's parts a refusal is about. @template T @param {string} part @param {Promise<T>} work */
const naming = (part, work) =>
  work.catch((error) => Promise.reject(new Error(`${part}: ${messageOf(error)}`)));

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
  const band = select(BANDS, "adult");
  const showBand = () => {
    band.value = groups.find(({ id }) => id === which.value)?.band ?? band.value;
    band.dispatchEvent(new Event("change"));
  };
  which.addEventListener("change", showBand);
  showBand();
  const pins = pinsBox();
  const show = () => {
    name.disabled = nameField.hidden = pins.label.hidden = which.value !== NEW;
  };
  which.addEventListener("change", show);
  show();
  const whichField = field("Group", which);
  whichField.hidden = !groups.length;
  return {
    element: el("div", { class: "grid" }, whichField, nameField, field("Age", band)),
    band,
    pins: pins.label,
    others: otherClasses(groups, which),
    /** The group with these names in it. Once made it is the one chosen, should a later step fail. @param {string[]} names */
    async withNames(names) {
      if (which.value !== NEW) {
        const { notes } = await host.post(at({ id: which.value }, "/players"), { names });
        await host.patch(at({ id: which.value }), { band: band.value });
        return { id: which.value, notes };
      }
      const made = await host.post("/groups", {
        name: name.value,
        names,
        band: band.value,
        require_pins: pins.box.checked,
      });
      which.append(el("option", { value: made.id }, made.name));
      which.value = made.id;
      whichField.hidden = false;
      show();
      return made;
    },
  };
}

/** @param {Group[]} groups */
export function quickStart(groups) {
  const chooser = groupChooser(groups);
  const names = namesSource("Optional. Without a list, players type a nickname.");
  const words = wordsSource("Optional. Without a list, the games choose.");
  const games = checks(
    "Games",
    GAMES.map(({ name, title }) => [name, title]),
    GAMES.map(({ name }) => name),
  );
  const levelled = GAMES.filter((game) => game.levels.length && !game.level_follows_words);
  const levels = new Map(levelled.map(({ name }) => [name, select(levelsOf(name))]));
  const levelFields = [...levels].map(([name, chooser]) => {
    const { title, level_name } = gameNamed(name);
    return field(`${title}’s ${level_name}`, chooser);
  });
  const showLevels = () => {
    for (const [name, level] of levels) {
      const offered = select(levelsOf(name, chooser.band.value), level.value);
      // Options that are moved each become selected in turn, which would leave the hardest chosen.
      const { value } = offered;
      fill(level, [...offered.options]).value = value;
    }
  };
  chooser.band.addEventListener("change", showLevels);
  showLevels();
  const status = el("p", { class: "muted", role: "status" });

  const saveGroupAndWords = async () => {
    const roster = await naming("Names", namesIn(names));
    const fields = { name: todaysName(), rename: true };
    const list = words.isEmpty() ? null : await naming("Words", saveWords(words, fields));
    const group = await chooser.withNames(roster.names);
    return { list, group, notes: [...roster.notes, ...group.notes, ...(list?.notes ?? [])] };
  };
  const start = async () => {
    if (!games.chosen().length) throw new Error("Tick at least one game.");
    const { group, list, notes } = await saveGroupAndWords();
    if (!(await makeRoom(group))) return;
    await chooser.others.signOut();
    fill(status, "Making the puzzles…");
    // With no list there is nothing to learn, unless that is all that was asked for.
    const played = games.chosen().filter((game) => list || !gameNamed(game).on_lists);
    const puzzles = (played.length ? played : games.chosen()).map((game) => ({
      game,
      level: levels.get(game)?.value,
      list: list?.name,
    }));
    const title = list?.name ?? todaysName();
    const lesson = await host.post("/quick-lessons", { title, puzzles, group: group.id });
    remember(`notes.${group.id}`, [...notes, ...lesson.notes]);
    remember(`whose.${group.id}`, list && lesson.whose_words);
    await startLesson(group, lesson.id);
  };
  const justTheGroup = async () => {
    const { group, notes } = await saveGroupAndWords();
    await chooser.others.signOut();
    carryNotes(group.id, notes);
    location.assign(groupUrl(group));
  };

  // Both buttons submit the form, so that both get its checks and its place for errors.
  const dailies = el("button", { class: "button" }, "No lesson, just the daily puzzles");
  const options = el(
    "details",
    {},
    el("summary", {}, "Games and difficulty"),
    el("div", { class: "grid" }, games.element, levelFields),
  );
  const whole = form(
    [
      chooser.element,
      el("div", { class: "grid" }, names.element, words.element),
      chooser.pins,
      options,
      chooser.others.element,
    ],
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

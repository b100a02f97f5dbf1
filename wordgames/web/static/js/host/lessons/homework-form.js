/** The form that sets homework: what, by when, and for whom. */

import { note } from "../../common/cards.js";
import { el, url } from "../../common/dom.js";
import { action, checks, field, form, input, select } from "../../common/forms.js";
import { at, host } from "../calls.js";
import { daysAfter, link, listName, row, shortDate, stack } from "../parts.js";

/** @import { Group, Lesson, Roster, WordList } from "../types.js" */

const WEEK = 7;

/** @param {string} label @param {string} kind @param {[id: string, name: string][]} choices */
const choicesOf = (label, kind, choices) =>
  choices.length > 0 &&
  el(
    "optgroup",
    { label },
    choices.map(([id, name]) => el("option", { value: `${kind}/${id}` }, name)),
  );

/** The lists for the weeks after the first. @param {WordList[]} lists @param {HTMLInputElement} due */
function laterWeeks(lists, due) {
  const place = stack();
  /** @type {HTMLSelectElement[]} */
  const weeks = [];
  const draw = () =>
    place.replaceChildren(
      ...weeks.map((week, index) => {
        const day = due.value && shortDate(daysAfter(due.value, WEEK * (index + 1)));
        return field(day ? `Then, due ${day}` : "Then", week);
      }),
    );
  const add = () => {
    const week = select([
      ["", "Choose…"],
      ...lists.map((list) => /** @type {[string, string]} */ ([list.id, listName(list)])),
    ]);
    week.required = true;
    weeks.push(week);
    less.hidden = false;
    draw();
    week.focus();
  };
  const drop = () => {
    weeks.pop();
    less.hidden = !weeks.length;
    draw();
    if (less.hidden) more.focus();
  };
  const more = action("Add another week", add, { class: "button small" });
  const less = action("Remove the last week", drop, { class: "button small quiet", hidden: true });
  due.addEventListener("change", draw);
  return {
    element: el(
      "fieldset",
      { class: "stack", "aria-label": "Later weeks" },
      place,
      row(more, less),
    ),
    chosen: () => weeks.map(({ value }) => value),
  };
}

/** @param {Group} group @param {(answer: { homework: unknown[], notes: string[] }) => unknown} then */
export async function homeworkForm(group, then) {
  /** @type {[{ lists: WordList[] }, { lessons: Lesson[] }, Roster]} */
  const [{ lists }, { lessons }, { players }] = await Promise.all([
    host.get("/lists"),
    host.get("/lessons"),
    host.get(at(group, "/players")),
  ]);
  if (!lists.length && !lessons.length) {
    return [
      note("Homework is a word list to learn, or a lesson."),
      row(link("Add a word list", url("/host/lists"), "primary")),
    ];
  }
  // The first is the default, so it is one that everyone can be set.
  const newest = [...lists].sort(
    (a, b) => Number(!b.player) - Number(!a.player) || b.saved - a.saved,
  );
  const what = el(
    "select",
    {},
    choicesOf(
      "Learn a word list",
      "list",
      newest.map((list) => [list.id, listName(list)]),
    ),
    choicesOf(
      "Play a lesson",
      "lesson",
      lessons.map(({ id, title }) => [id, title]),
    ),
  );
  /** @param {string} value */
  const date = (value) => input({ type: "date", value, min: group.today, required: true });
  const [opens, due] = [date(group.today), date(daysAfter(group.today, WEEK))];
  const weeks = laterWeeks(lists, due);
  const who = select([
    ["all", "Everyone"],
    ["some", "Chosen players"],
  ]);
  const chosen = checks(
    "Players",
    players.map(({ id, name }) => [id, name]),
    [],
  );
  const owner = () => lists.find(({ id }) => what.value === `list/${id}`)?.player;
  const audience = field("For", who);
  const show = () => {
    audience.hidden = Boolean(owner());
    weeks.element.disabled = weeks.element.hidden = !what.value.startsWith("list/");
    chosen.element.hidden = audience.hidden || who.value === "all";
  };
  for (const control of [what, who]) control.addEventListener("change", show);
  show();
  const set = async () => {
    const [kind, id] = what.value.split("/");
    const only = owner();
    const answer = await host.post(at(group, "/homework"), {
      ...(kind === "list" ? { lists: [id, ...weeks.chosen()] } : { lesson: id }),
      opens: opens.value,
      due: due.value,
      players: only ? [only.id] : who.value === "all" ? null : chosen.chosen(),
    });
    await then(answer);
  };
  const fields = [
    field("List or lesson", what),
    field("Opens", opens),
    field("Due", due),
    weeks.element,
  ];
  return form([...fields, audience, chosen.element], "Set homework", set);
}

/** Setting up a match at the front. No word is shown here, since the screen is the projector. */

import { note, notices } from "../../common/cards.js";
import { el, fill, url } from "../../common/dom.js";
import { field, form, input, select } from "../../common/forms.js";
import { DAILY_GAMES, GAMES } from "../../common/games.js";
import { asked, at, host } from "../calls.js";
import { hostPage } from "../frame.js";
import { card, columns, heading, link, row, stack } from "../parts.js";

/** @import { Group, Lesson, WordList } from "../types.js" */
/** @import { Match } from "../front/scores.js" */

const TEAMS = ["Owls", "Foxes", "Otters", "Bears", "Hares", "Wolves"];
const LEAD = "Teams take turns on one big screen, and you type. No player’s record changes.";

/** @param {{ id: string }} group */
const boardUrl = ({ id }) => url("/host/front/board", { group: id });

/** @param {string[]} last the names in the last match */
function teamsChooser(last) {
  const spare = TEAMS.filter((name) => !last.includes(name));
  const names = [...last, ...spare].slice(0, TEAMS.length);
  const boxes = names.map((value) => input({ value, required: true, maxlength: 16 }));
  const counts = names.slice(1).map((_, index) => `${index + 2}`);
  const count = select(
    counts.map((each) => [each, each]),
    `${last.length || 2}`,
  );
  const inPlay = () => boxes.slice(0, Number(count.value));
  const place = el("div", { class: "grid" });
  const draw = () =>
    fill(
      place,
      inPlay().map((box, index) => field(`Team ${index + 1}`, box)),
    );
  count.addEventListener("change", draw);
  draw();
  return { fields: [field("Teams", count), place], chosen: () => inPlay().map((box) => box.value) };
}

/** @param {Lesson[]} lessons @param {WordList[]} lists */
function puzzlesChooser(lessons, lists) {
  const shared = lists.filter(({ player }) => !player);
  const sources = [
    { id: "today", words: "Today’s puzzles", body: {}, games: DAILY_GAMES },
    ...lessons.map(({ id, title, puzzles }) => ({
      id,
      words: `Lesson: ${title}`,
      body: { lesson: id },
      games: GAMES.filter(({ name }) => puzzles.some(({ game }) => game === name)),
    })),
    ...shared.map(({ id, name }) => ({
      id,
      words: `List: ${name}`,
      body: { list: name },
      games: GAMES,
    })),
  ];
  const source = select(
    sources.map(({ id, words }) => [id, words]),
    asked("lesson") || asked("list"),
  );
  const game = select([]);
  const offerGames = () =>
    fill(
      game,
      el("option", { value: "" }, "All of them"),
      sources[source.selectedIndex].games.map(({ name, title }) =>
        el("option", { value: name }, title),
      ),
    );
  source.addEventListener("change", offerGames);
  offerGames();
  return {
    fields: [field("What to play", source), field("Games", game)],
    chosen: () => ({ ...sources[source.selectedIndex].body, game: game.value || null }),
  };
}

/** @param {Group} group @param {Match} match */
const matchCard = (group, { title, number, count, over, teams }) =>
  card(
    over ? `Last time: ${title}` : `${title}: puzzle ${number} of ${count}`,
    el("p", {}, teams.map(({ name, score }) => `${name}:\u00a0${score}`).join(" · ")),
    !over && row(link("Carry on", boardUrl(group), "primary")),
    !over && note("Starting a new match ends this one."),
  );

/** @param {Group[]} groups @param {Group} group */
function groupField(groups, group) {
  const chooser = select(
    groups.map(({ id, name }) => [id, name]),
    group.id,
  );
  chooser.addEventListener("change", () =>
    location.replace(url("/host/front", { group: chooser.value, lesson: asked("lesson") })),
  );
  return field("Group", chooser, "Its ages and house rules apply.");
}

hostPage(async () => {
  /** @type {[{ groups: Group[] }, { lessons: Lesson[] }, { lists: WordList[] }]} */
  const [{ groups }, { lessons }, { lists }] = await Promise.all([
    host.get("/groups"),
    host.get("/lessons"),
    host.get("/lists"),
  ]);
  const top = heading("At the front", LEAD);
  const group = groups.find(({ id }) => id === asked("group")) ?? groups[0];
  if (!group) {
    const start = link("Quick start", url("/host/start"), "primary");
    return [top, card("First, name your class or family", note("It needs no names."), row(start))];
  }
  // A match that can't be read is reported, and a new one replaces it.
  /** @type {{ match: Match | null, problem?: string }} */
  const { match, problem } = await host
    .get(at(group, "/front"))
    .catch((error) => ({ match: null, problem: error.message }));
  const teams = teamsChooser(match?.teams.map(({ name }) => name) ?? []);
  const puzzles = puzzlesChooser(lessons, lists);
  const place = stack();
  const start = async () => {
    const body = { ...puzzles.chosen(), teams: teams.chosen() };
    const { notes } = (await host.post(at(group, "/front"), body)).match;
    if (!notes.length) return location.assign(boardUrl(group));
    const play = link("Play", boardUrl(group), "primary");
    fill(place, card("Before you play", notices(notes), row(play)));
    play.focus();
  };
  const fields = [groups.length > 1 && groupField(groups, group), puzzles.fields, teams.fields];
  const setup = card("New match", form(fields, "Start", start));
  fill(place, match ? columns(setup, matchCard(group, match)) : setup);
  return [top, notices(problem ? [problem] : []), place];
});

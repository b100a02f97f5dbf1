/** The teams' scores over a game's board, and the host's buttons beside them. */

import { post, ROUNDS_API } from "../../common/api.js";
import { byId, el, fill, spoken } from "../../common/dom.js";
import { action } from "../../common/forms.js";

/**
 * @typedef {{ name: string, score: number, gain: number, made_up: number, up: boolean, won: boolean }} Team
 * @typedef {object} Match
 * @property {string} title
 * @property {string} round
 * @property {number} number
 * @property {number} count
 * @property {string | null} next
 * @property {boolean} over
 * @property {Team[]} teams
 * @property {string} scoring
 * @property {boolean} can_take_back
 * @property {string[]} notes
 * @typedef {import("../../round/moves.js").View & { match: Match, solution?: object }} FrontView
 */

/** @type {Match} */
let match;

/** @param {string} verb @param {object} [body] @returns {Promise<FrontView>} */
const tell = (verb, body) => post(`${ROUNDS_API}/rounds/${match.round}/${verb}`, body);

/** Change what is on the board, and load the page of whichever game that is. @param {string} verb */
export async function changeBoard(verb) {
  await tell(verb);
  location.reload();
}

/** @param {number} gain */
const gainChip = (gain) =>
  el("small", { class: "pop", "data-loss": gain < 0 }, spoken(", with "), gain > 0 && "+", gain);

/** @param {Team} team */
const teamItem = ({ name, score, gain, made_up, up, won }) =>
  el(
    "li",
    { "aria-current": up && "true", "data-won": won },
    el("strong", { "data-long": name.length > 8 }, name),
    el("b", {}, score, gain + made_up !== 0 && gainChip(gain + made_up)),
  );

/** @param {Match} now */
function draw(now) {
  const changed = JSON.stringify(now.teams) !== JSON.stringify(match?.teams);
  match = now;
  const up = match.teams.find((team) => team.up);
  fill(byId("progress"), `${match.title} · ${match.number} of ${match.count}`);
  fill(byId("scoring"), match.scoring);
  fill(byId("help-scoring"), `For teams: ${match.scoring}`);
  pass.hidden = !up;
  takeBack.hidden = !match.can_take_back;
  if (!changed) return;
  fill(byId("teams"), match.teams.map(teamItem)).dataset.count = `${match.teams.length}`;
  fill(byId("whose-turn"), up && `${up.name} to play`);
}

async function passTurn() {
  draw((await tell("pass", { team: match.teams.findIndex((team) => team.up) })).match);
  const fields = byId("board").querySelectorAll("input[type=text]");
  for (const field of fields) if (field instanceof HTMLElement) field.focus();
}

const look = { class: "button small", hidden: true };
const pass = action("Pass", passTurn, look);
const takeBack = action("Take back", () => changeBoard("take-back"), look);
fill(byId("front-tools"), takeBack, pass);

document.addEventListener("drawn", (event) => {
  if (event instanceof CustomEvent) draw(event.detail.match);
});

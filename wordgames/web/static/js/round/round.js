/** Runs a game's page: opens the round, sends moves in order, and hands each view over to be drawn. */

import { AT_FRONT, get, post } from "../common/api.js";
import { confirmed } from "../common/dialogs.js";
import { byId, fill, prefersStillness, url } from "../common/dom.js";
import { fail, messageOf, toast } from "../common/notify.js";
import { whoIsPlaying } from "../common/player.js";
import { edition, offerEndless, say, welcome } from "./frame.js";
import { forgetRound, leaveIfGone, openRound, roundPath, sendMove } from "./moves.js";

/** @typedef {import("./moves.js").View} View @typedef {import("../common/dom.js").Child} Child */

/**
 * What a game brings to its page.
 * @template {View} V
 * @typedef {object} GamePage
 * @property {string} game
 * @property {(view: V, before: V | null) => void} draw `before` is null the first time
 * @property {() => Promise<Ending<V>>} ending imports it, so that a first load does without
 * @property {() => void} [focus] puts the cursor where play starts
 * @property {number} [finaleMs] how long the last move's animation needs before the result
 */

/**
 * What a game says of an ended round.
 * @template {View} V
 * @typedef {object} Ending
 * @property {(view: V) => { headline: string, detail: Child }} verdict
 * @property {(review: any, view: V) => Child} review cards to go under the verdict
 * @property {(view: V) => import("./appeals.js").Targets} [appealTargets] offers appeals after the round
 * @property {(view: V) => Promise<Child>} [afterword] cards to go last
 */

// A host may end a lesson, release a solution or decide an appeal at any time.
const HOST_POLL_MS = 10000;

/** @template {View} V */
export class Round {
  /** Null until the round has opened. @type {V | null} */
  view = null;
  /** @type {Promise<unknown>} */
  #queue;
  #page;
  #hostTimer = 0;

  /** @param {GamePage<V>} page */
  constructor(page) {
    this.#page = page;
    this.#queue = this.#open().catch((error) => {
      byId("board").hidden = true;
      fail(error);
    });
    byId("give-up").addEventListener("click", () => this.#giveUp());
    byId("set-aside").addEventListener("click", (event) => this.#setAside(event));
    document.addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("a[data-fresh]")) forgetRound();
    });
    document.addEventListener("visibilitychange", () => document.hidden || this.refresh());
    document.addEventListener("appealed", () => this.refresh());
  }

  /**
   * Play one line, after any that are still on their way. Gives the view, refused or not.
   * @param {string} line
   */
  move(line) {
    return this.#inTurn(async (view) => {
      const next = await sendMove(view, line);
      this.#show(next);
      say(next.refused ?? next.remark ?? next.last ?? "", Boolean(next.refused));
      if (next.status !== "playing" || !next.can_appeal?.length) return;
      const appeals = await import("./appeals.js").catch(() => null);
      byId("say").append(...(appeals?.appealsInPlay(next) ?? []));
    });
  }

  /** Switch modes before the first move. @param {{ hard?: boolean, blitz?: boolean, seconds?: number, test?: boolean }} modes */
  setModes(modes) {
    return this.#inTurn(async (view) => {
      const switched = post(`${roundPath(view.id)}/modes`, modes, { retry: true });
      this.#show(await switched.catch((error) => this.#unchanged(view, error)));
    });
  }

  /** Catch up with the server: a clock may have run out, or another window moved. */
  refresh() {
    return this.#inTurn(async (view) => {
      this.#show(await get(roundPath(view.id)).catch((error) => this.#unchanged(view, error)));
    });
  }

  /** @param {V} view @param {unknown} error */
  #unchanged(view, error) {
    if (!leaveIfGone(error)) toast(messageOf(error));
    return view;
  }

  /** @param {(view: V) => Promise<void>} step @returns {Promise<V>} */
  #inTurn(step) {
    const done = this.#queue.then(async () => {
      // A round that failed to open has said so, and nothing can follow.
      if (!this.view) return new Promise(() => {});
      await step(this.view);
      return this.view;
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  async #open() {
    const { game } = this.#page;
    const [view] = await Promise.all([openRound(game), whoIsPlaying()]);
    if (view.game !== game) return location.replace(url(`/${view.game}`, { round: view.id }));
    this.#show(view);
    if (view.status !== "playing") return;
    if (view.last) fill(byId("say"), view.last);
    welcome(game, () => this.#page.focus?.());
  }

  /** @param {V} view */
  #show(view) {
    const before = this.view;
    const ended = view.status !== "playing";
    const justNow = ended && before?.status === "playing";
    // A board only adds to what it has drawn, so a word that is newly blocked would stay on it.
    if (before && !justNow && before.block_note !== view.block_note) location.reload();
    this.view = view;
    Object.assign(byId("main").dataset, { status: view.status, turn: view.turn });
    document.body.dataset.round = view.id;
    byId("edition").textContent = edition(view);
    byId("give-up").hidden = ended;
    byId("set-aside").hidden = ended || !(view.in_lesson || view.homework);
    if (!before || before.seconds !== view.seconds) offerEndless(view);
    byId("block-note").textContent = view.block_note;
    byId("block-note").hidden = !view.block_note;
    this.#page.draw(view, before);
    document.dispatchEvent(new CustomEvent("drawn", { detail: view }));
    if (view.appeals.length || before?.appeals.length) {
      import("./appeals.js").then(({ tellOutcomes }) => tellOutcomes(view, before)).catch(() => {});
    }
    if (ended && (justNow || !before || before.held !== view.held)) {
      this.#conclude(view, justNow);
    }
    clearTimeout(this.#hostTimer);
    const waiting = view.appeals.some(({ status }) => status === "open");
    if (waiting || view.held || (view.in_lesson && !ended)) {
      this.#hostTimer = setTimeout(() => document.hidden || this.refresh(), HOST_POLL_MS);
    }
  }

  /** Fetch the result's scripts while the finale plays, then show it. @param {V} view @param {boolean} justNow */
  async #conclude(view, justNow) {
    const pause = justNow && !view.stopped && !prefersStillness() ? this.#page.finaleMs : 0;
    const finale = new Promise((done) => setTimeout(done, pause));
    const result = AT_FRONT ? import("../host/front/result.js") : import("./result.js");
    const loading = Promise.all([result, this.#page.ending(), finale]);
    await loading.then(
      ([{ showResult }, ending]) => showResult(ending, view, justNow),
      // A browser doesn't try a failed import again.
      () => fail("The round is over, and saved. Reload the page to see your result."),
    );
  }

  /** Leave for another puzzle, once any moves on their way are saved. @param {Event} event */
  #setAside(event) {
    const leave = async (/** @type {V} */ view) =>
      (await import("../parts/lesson.js")).setAside(event, view);
    this.#inTurn(leave).catch((error) => toast(messageOf(error)));
  }

  async #giveUp() {
    if (await confirmed("Give up?", "This ends the round, and can’t be undone.", "Give up")) {
      await this.move("/giveup");
    }
  }
}

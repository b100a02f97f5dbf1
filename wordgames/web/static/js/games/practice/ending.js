/** What is said of an ended Practice round, and how its list now stands. */

import { get } from "../../common/api.js";
import { card } from "../../common/cards.js";
import { el } from "../../common/dom.js";
import { listMeter, listState } from "../../parts/lists.js";

/** @typedef {import("./view.js").View} View */

/** @param {View} view */
export function verdict({ held, results, score, path, stopped, test }) {
  if (held && test) return { headline: "Test handed in", detail: null };
  const count = path.length;
  const learnt = results?.filter((result) => result.learnt).length;
  const praise =
    score === count ? "Every one!" : score * 2 >= count ? "Well done!" : "Good practice!";
  const detail = [
    el("p", {}, `${score} of ${count} ${test ? "right" : "at the first try"}.`),
    Boolean(learnt) && el("p", {}, el("strong", {}, `You now know ${learnt} more.`)),
  ];
  return { headline: stopped ? "Stopped for now" : praise, detail };
}

export const review = () => null;

/** @param {View} view */
export async function afterword({ game, list_id }) {
  /** @type {{ lists: import("../../parts/lists.js").List[] }} */
  const { lists } = await get("/api/lists", { game });
  const list = lists.find(({ id }) => id === list_id);
  if (!list?.count) return null;
  const how = "You know a word once you have spelt it at the first try on two different days.";
  return card(
    list.name,
    listMeter(list),
    el("p", {}, listState(list)),
    list.known < list.count && el("p", { class: "small muted" }, how),
  );
}

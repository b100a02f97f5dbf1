/** The published bank, by theme. */

import { get } from "../../common/api.js";
import { definable } from "../../common/definable.js";
import { byId, el, fill } from "../../common/dom.js";
import { capital, plural } from "../../common/format.js";
import { fail } from "../../common/notify.js";

const search = byId("search", HTMLInputElement);

/** @param {{ theme: string, words: string[] }[]} themes */
function show(themes) {
  const sought = search.value.trim().toLowerCase();
  const found = themes
    .map(({ theme, words }) => ({
      theme,
      words: words.filter((word) => word.includes(sought) || theme.toLowerCase().includes(sought)),
    }))
    .filter(({ words }) => words.length);
  const cards = found.map(({ theme, words }) => {
    const items = [...words].sort().map((word) => el("li", {}, definable(word)));
    const list = el("ul", { class: "plain" }, items);
    return el("section", { class: "card" }, el("h2", {}, capital(theme)), list);
  });
  const count = found.flatMap(({ words }) => words).length;
  fill(byId("themes"), cards);
  fill(byId("count"), `${plural(count, "word")} in ${plural(found.length, "theme")}`);
}

get("/api/bank")
  .then(({ themes }) => {
    show(themes);
    search.addEventListener("input", () => show(themes));
  })
  .catch(fail);

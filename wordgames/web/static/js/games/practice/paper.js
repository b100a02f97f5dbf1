/** Practice on a printed sheet: look, cover and write. */

import { el } from "../../common/dom.js";

/** @param {{ entries: import("./view.js").Entry[] }} sheet */
export function sheet({ entries }) {
  const heads = ["Look", "Meaning", "Cover and write"].map((text) => el("th", {}, text));
  const rows = entries.map(({ written, meaning }) =>
    el("tr", {}, el("th", { scope: "row" }, written), el("td", {}, meaning), el("td")),
  );
  return [
    el("p", {}, "Look at each word, cover it, write it, and then check it."),
    el("table", {}, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, rows)),
  ];
}

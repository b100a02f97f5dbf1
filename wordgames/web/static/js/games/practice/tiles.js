/** An entry as a row of tiles. Marks are told by shape and symbol as well as colour. */

import { el, fill } from "../../common/dom.js";

/** @typedef {{ letter: string | null, mark?: string | null }} Face */

/** @param {Face} face @param {number} place */
function tile({ letter, mark }, place) {
  const made = el("span", { class: "tile", "data-mark": mark }, mark === "missing" ? "+" : letter);
  made.style.setProperty("--place", `${place}`);
  return made;
}

/**
 * Lay tiles out in a row, which breaks between the words of a term.
 * @template {HTMLElement} T @param {T} row @param {Face[]} faces @param {string} label for screen readers
 */
export function layTiles(row, faces, label) {
  /** @type {HTMLElement[][]} */
  const runs = [[]];
  faces.forEach((face, place) => {
    const slip = face.mark === "wrong" || face.mark === "extra";
    if (face.letter === " " && !slip) runs.push([]);
    else runs[runs.length - 1].push(tile(face, place));
  });
  row.style.setProperty("--run", `${Math.max(1, ...runs.map((run) => run.length))}`);
  row.setAttribute("aria-label", label);
  row.hidden = !faces.length;
  return fill(
    row,
    runs.map((run) => el("span", { class: "run" }, run)),
  );
}

/** @param {string | null} letter */
export const named = (letter) =>
  ({ " ": "space", "-": "hyphen", "'": "apostrophe" })[letter ?? ""] ?? letter;

/** A try and its marks. @param {import("./view.js").Marked[]} marks */
export function markedRow(marks) {
  const said = marks.map(({ letter, mark }) =>
    mark === "right" ? named(letter) : `${named(letter) ?? "a letter"} ${mark}`,
  );
  return layTiles(el("p", { class: "tiles", role: "img" }), marks, said.join(", "));
}

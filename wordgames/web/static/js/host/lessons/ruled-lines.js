/** A numbered table for a pupil to fill in on a printed sheet. */

import { el } from "../../common/dom.js";

/** @template T @param {number} length @param {(index: number) => T} make */
export const times = (length, make) => Array.from({ length }, (_, index) => make(index));

/** @param {string[]} headings @param {number} count */
export const ruledLines = (headings, count) =>
  el(
    "table",
    { class: "lines" },
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        ["No.", ...headings].map((text) => el("th", {}, text)),
      ),
    ),
    el(
      "tbody",
      {},
      times(count, (n) =>
        el(
          "tr",
          {},
          el("td", {}, n + 1),
          headings.map(() => el("td")),
        ),
      ),
    ),
  );

/** How a lesson's debrief speaks of Polyphonia. */

export const WORDING = {
  best: "Best routes",
  words: "Commonest steps",
  misses: "Dead ends",
  between: " › ",
};

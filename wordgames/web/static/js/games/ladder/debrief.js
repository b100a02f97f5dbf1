/** How a lesson's debrief speaks of the Ladder. */

export const WORDING = {
  best: "Best ladders",
  words: "Commonest words",
  misses: "Misses",
  between: ", ",
};

/** How a lesson's debrief speaks of Practice. */

export const WORDING = {
  best: "Spelt at the first try",
  words: "Most often right",
  misses: "Most often missed",
  between: ", ",
};

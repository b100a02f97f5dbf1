/** How a lesson's debrief speaks of Practice. */

export const WORDING = {
  words: "Most often right",
  misses: "Most often missed",
  between: ", ",
};

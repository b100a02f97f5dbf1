export const WORDING = {
  best: "Best finds",
  words: "First tries",
  misses: "Other animals",
  between: ", ",
};

/** How a lesson's debrief speaks of TrimTram. */

export const WORDING = {
  best: "Best rounds",
  words: "First guesses",
  misses: "Wrong guesses",
  between: " › ",
};

"""Finding routes between words, and the pairs that make fair puzzles."""

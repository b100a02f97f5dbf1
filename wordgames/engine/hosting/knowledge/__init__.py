"""Who knows which word, and the paper that goes with a list."""

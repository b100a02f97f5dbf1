"""Works out how pairs of words are linked."""

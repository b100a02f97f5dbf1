"""Works out what is known about each single word."""

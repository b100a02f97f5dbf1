"""Learning words: how well a player knows each, and the games that are played on lists."""

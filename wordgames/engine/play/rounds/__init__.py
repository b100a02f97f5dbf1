"""Starting a round, moving in it, and showing it to its player."""

"""How players are doing: streaks, the Grimoire and boards."""

"""What a player is shown of the answer, and what follows from it."""

"""At the front: teams play on one screen, and no player's record is touched."""

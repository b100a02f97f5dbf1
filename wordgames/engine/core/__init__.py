"""What every game shares: the protocol that it meets, rounds, dice, dates and errors."""

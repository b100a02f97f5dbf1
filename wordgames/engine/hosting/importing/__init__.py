"""Reading rosters and word lists from pasted text and from files."""

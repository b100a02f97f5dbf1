"""A group's results, as a table and as a file."""

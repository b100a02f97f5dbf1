"""Planning a lesson, running it with a group, and looking back on it."""

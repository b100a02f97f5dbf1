"""Running the server, and how other devices reach it."""

"""Writing the data folder to one file, and restoring it."""

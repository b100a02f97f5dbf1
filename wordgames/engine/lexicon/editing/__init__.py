"""What it takes to trace a verdict to its source, and to correct it."""

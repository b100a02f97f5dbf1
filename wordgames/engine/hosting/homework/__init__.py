"""Work that players do in their own time: homework, and lessons that they missed."""

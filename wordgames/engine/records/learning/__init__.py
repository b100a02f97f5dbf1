"""What is kept of the words that players learn."""

"""TrimTram: find a five-letter word, paying for what you learn."""

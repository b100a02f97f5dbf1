"""Lays the words and links out as the lexicon file."""

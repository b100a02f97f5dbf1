"""Builds the lexicon from data/ and the pinned sources. It is never imported in play."""

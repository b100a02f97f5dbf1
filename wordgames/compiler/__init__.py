"""Builds the lexicon from data/ and the pinned sources. Never imported in play."""

"""Fetches and reads what the lexicon is made from: the pinned sources and our own lists."""

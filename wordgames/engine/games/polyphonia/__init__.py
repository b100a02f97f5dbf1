"""Polyphonia: get from a start word to a goal word by a short chain of linked words."""

"""The Synonym Ladder: name synonyms of a seed word, and synonyms of those."""

"""Chooses the hyphenated words that are one idea, such as well-known and spick-and-span."""

import re
from collections.abc import Container

from wordgames.compiler.sources import corpora
from wordgames.compiler.sources.wordnet import Sense
from wordgames.compiler.words.offensive_senses import is_labelled_offensive
from wordgames.engine.core.text.words import MOST_HYPHENS, Word

HYPHENATED = re.compile(rf"[a-z]+(-[a-z]+){{1,{MOST_HYPHENS}}}")


def attested(senses: dict[str, Sense], blocked: Container[Word]) -> dict[Word, str]:
    """Return the parts of speech of each one that WordNet and a second source both have."""
    elsewhere = {entry[0] for entry in corpora.wiktionary_entries()}
    elsewhere |= {word for words in corpora.moby_entries().values() for word in words}
    parts: dict[Word, str] = {}
    unfit = set()
    for key, sense in senses.items():
        for lemma, (_, tally) in sense.lemmas.items():
            if HYPHENATED.fullmatch(word := lemma.lower()) and (tally or word in elsewhere):
                parts[word] = "".join(sorted({*parts.get(word, ""), key[-1]}))
                if is_labelled_offensive(sense) or any(p in blocked for p in word.split("-")):
                    unfit.add(word)
    return {word: its for word, its in parts.items() if word not in unfit}

"""Reads WordNet through NLTK into plain records, with Wiktionary's words for the same senses."""

import warnings
from collections import defaultdict
from typing import Any, NamedTuple

from wordgames.compiler.sources import downloads
from wordgames.compiler.workspace import cached

POINTERS = {
    "above": ("hypernyms", "instance_hypernyms"),
    "whole": ("part_holonyms", "substance_holonyms", "member_holonyms"),
    "similar": ("similar_tos",),
    "near": ("also_sees", "verb_groups"),
    "other": ("attributes", "causes", "entailments", "topic_domains"),
}


class Sense(NamedTuple):
    """One WordNet synset. It names others by offset and part of speech, as in `00914269-a`."""

    field: str  # such as noun.animal
    gloss: str
    usage: tuple[str, ...]  # such as slang or obscenity
    lemmas: dict[str, tuple[int, int]]  # as written: this sense's rank for it, and its tally
    pointers: dict[str, list[str]]
    antonyms: list[tuple[str, str, str]]  # a lemma here, its antonym, and that one's sense
    derived: list[tuple[str, str]]
    wiktionary: list[str]  # more English words for it


@cached
def wordnet_senses() -> dict[str, Sense]:
    reader = _reader()
    more = defaultdict(list)
    for line in (downloads.folder("wordnet") / "wn-wikt-eng.tab").read_text("utf-8").splitlines():
        if "\teng:lemma\t" in line:
            key, _, lemma = line.split("\t")[:3]
            more[key].append(lemma)
    return {_key(s): _sense(reader, s, more[_key(s)]) for s in reader.all_synsets()}


def _reader() -> Any:
    import nltk
    from nltk.corpus.reader import WordNetCorpusReader

    folder = str(downloads.folder("wordnet"))
    nltk.data.path.append(folder)
    # The stock reader maps itself onto a second, downloaded copy of WordNet.
    alone = type("Reader", (WordNetCorpusReader,), {"map_wn": lambda *_, **__: None})
    with warnings.catch_warnings(action="ignore"):
        return alone(folder, None)


def _key(synset: Any) -> str:
    return f"{synset.offset():08}-{synset.pos().replace('s', 'a')}"


def _sense(reader: Any, synset: Any, wiktionary: list[str]) -> Sense:
    def rank(name: str) -> int:
        offsets: list[int] = reader._lemma_pos_offset_map[name.lower()][_key(synset)[-1]]
        return offsets.index(synset.offset())

    lemmas = synset.lemmas()
    return Sense(
        field=synset.lexname(),
        gloss=synset.definition(),
        usage=tuple(sorted(domain.lemma_names()[0] for domain in synset.usage_domains())),
        lemmas={lemma.name(): (rank(lemma.name()), lemma.count()) for lemma in lemmas},
        # NLTK's order varies with the hash seed, so everything is sorted.
        pointers={
            name: sorted(_key(other) for call in calls for other in getattr(synset, call)())
            for name, calls in POINTERS.items()
        },
        antonyms=sorted(
            (a.name(), b.name(), _key(b.synset())) for a in lemmas for b in a.antonyms()
        ),
        derived=sorted(
            (a.name(), b.name())
            for a in lemmas
            for b in a.derivationally_related_forms() + a.pertainyms()
        ),
        wiktionary=wiktionary,
    )

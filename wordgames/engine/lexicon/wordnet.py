"""Senses from the WordNet that NLTK's downloader installs.

Its files are searched directly, since NLTK's own reader takes seconds and most of the memory that
a game may use just to start.
"""

import mmap
import os
import sys
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from wordgames.engine.core.text.words import Word

PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_PEOPLE = 18  # the number of the field noun.person


class Sense(NamedTuple):
    part: str
    rank: int  # among the word's senses as this part of speech, from 0
    attested: int  # how many of those were seen in WordNet's sample of texts
    personal: bool  # whether it names a kind of person
    lemmas: list[str]
    usages: list[str]  # such as "slang" or "ethnic_slur"
    gloss: str


def find_wordnet() -> Path | None:
    """Its folder or zip file, in the places where NLTK would look."""
    chosen = os.environ.get("NLTK_DATA", "").split(os.pathsep)
    bases = ["~", sys.prefix, f"{sys.prefix}/share", f"{sys.prefix}/lib"]
    if sys.platform == "win32":
        bases += [os.environ.get("APPDATA", "C:/"), "C:/"]
    else:
        bases += ["/usr/share", "/usr/local/share", "/usr/lib", "/usr/local/lib"]
    for folder in [*filter(None, chosen), *(f"{base}/nltk_data" for base in bases)]:
        corpora = os.path.expanduser(f"{folder}/corpora")  # noqa: PTH111 - Path's may raise
        for name in ("wordnet", "wordnet.zip"):
            if os.path.exists(f"{corpora}/{name}"):  # noqa: PTH110
                return Path(corpora, name)
    return None


def senses(wordnet: Path, word: Word) -> Iterator[Sense]:
    for suffix, part in PARTS.items():
        index = _file(wordnet, f"index.{suffix}")
        start = index.find(f"\n{word} ".encode()) + 1
        if not start:
            continue
        fields = index[start : index.find(b"\n", start)].split()
        count = int(fields[2])
        for rank, offset in enumerate(fields[-count:]):
            file, lemmas, usages, gloss = _synset(wordnet, suffix, int(offset))
            named = [name for usage in usages for name in _synset(wordnet, "noun", usage)[1]]
            yield Sense(part, rank, int(fields[-count - 1]), file == _PEOPLE, lemmas, named, gloss)


def _synset(wordnet: Path, suffix: str, offset: int) -> tuple[int, list[str], list[int], str]:
    """Its field's number, its words, its usage labels' offsets, and its bare definition."""
    data = _file(wordnet, f"data.{suffix}")
    head, _, gloss = data[offset : data.find(b"\n", offset)].decode().partition(" | ")
    fields = head.split()
    lemmas = [lemma.partition("(")[0] for lemma in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
    usages = [int(fields[place + 1]) for place, field in enumerate(fields) if field == ";u"]
    return int(fields[1]), lemmas, usages, gloss.partition('"')[0].strip(" ;:")


@lru_cache(maxsize=2 * len(PARTS))
def _file(wordnet: Path, name: str) -> bytes | mmap.mmap:
    if wordnet.suffix == ".zip":
        from zipfile import BadZipFile, ZipFile
        from zlib import error

        try:
            with ZipFile(wordnet) as archive:
                return archive.read(f"wordnet/{name}")
        except (BadZipFile, KeyError, error) as damage:
            raise OSError(f"{wordnet} is damaged") from damage
    with (wordnet / name).open("rb") as file:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

"""Reads the plainer sources: SCOWL, Moby, Wiktionary, MorphyNet and wordfreq."""

import gzip
import json
import re
from collections import defaultdict

from wordgames.compiler.sources import downloads
from wordgames.compiler.workspace import cached
from wordgames.engine.core.text.words import Word, fold

_ENTRY = re.compile(r"(.+?) /.*<(\w+)>$")


def is_word(text: str) -> bool:
    return text.isascii() and text.isalpha() and text.islower()


@cached
def scowl_lists() -> dict[str, dict[Word, int]]:
    """Return the words of each SCOWL list with their sizes, from 10 (commonest) to 95."""
    lists: dict[str, dict[Word, int]] = defaultdict(dict)
    for path in sorted(downloads.folder("scowl").iterdir()):
        for word in filter(is_word, map(fold, path.read_text("utf-8").split())):
            lists[path.stem].setdefault(word, int(path.suffix[1:]))
    return dict(lists)


def moby_entries() -> dict[str, list[str]]:
    lines = (downloads.folder("moby") / "words.txt").read_text("latin-1").splitlines()
    return {head: rest for head, *rest in (line.split(",") for line in lines)}


@cached
def wiktionary_entries() -> list[tuple[str, str, list[str], list[str]]]:
    """Return each headword with its part of speech, Finnish translations and short glosses."""
    packed = (downloads.folder("wiktionary") / "freedict-eng-fin.dict.dz").read_bytes()
    entries: list[tuple[str, str, list[str], list[str]]] = []
    for line in gzip.decompress(packed).decode().splitlines():
        if match := _ENTRY.match(line):
            entries.append((match[1], match[2], [], []))
        elif entries and (text := re.sub(r"^ ?\d+\. ?| \d+\.$", "", line)):
            _, _, translations, glosses = entries[-1]
            if not translations or line[0].isdigit():
                translations += text.split(", ")
            else:
                glosses.append(text)
    return entries


@cached
def wiktionary_translations() -> dict[str, list[str]]:
    """Return each WordNet sense's words in other languages."""
    words = defaultdict(list)
    for path in sorted(downloads.folder("wordnet").glob("wn-wikt-*.tab")):
        rows = (line.split("\t") for line in path.read_text("utf-8").splitlines())
        for row in rows:
            if len(row) > 2 and row[1].endswith(":lemma") and row[1] != "eng:lemma":
                words[row[0]].append(f"{row[1][:3]} {row[2]}")
    return dict(words)


@cached
def derivations() -> list[tuple[Word, Word, str]]:
    """Return MorphyNet's words, each with its stem and its affix, such as `un-` or `-ness`."""
    table = json.loads((downloads.folder("morphynet") / "eng_derivations.json").read_bytes())
    return sorted(
        (word, stem, f"{how['affix']}-" if how["affix_type"] == "prefix" else f"-{how['affix']}")
        for word, entry in table.items()
        for stem, how in entry["derived_from"].items()
        if is_word(word) and is_word(stem)
    )


@cached
def frequencies() -> dict[Word, float]:
    """Return each word's Zipf value: 6 is once in a thousand words, and 3 once in a million."""
    import wordfreq

    bands = enumerate(wordfreq.get_frequency_list("en", "large"))
    return {
        word: round(9 - band / 100, 2) for band, words in bands for word in words if is_word(word)
    }

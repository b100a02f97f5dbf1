"""Reads the project's own lists in data/."""

from pathlib import Path

from wordgames.compiler.workspace import DATA
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon.editing.link_lists import (
    LINKS_FOLDER,
    LISTS,
    STRUCK,
    WEAK,
    Listed,
    content_of,
    read_lines,
)


def listed_links(folder: Path = LINKS_FOLDER) -> list[Listed]:
    return [pair for name in LISTS for pair in _pairs_of(folder, name)]


def struck_pairs(folder: Path = LINKS_FOLDER) -> list[tuple[Word, Word]]:
    """Return the pairs that the compiler once inferred, and that were read and found unrelated."""
    return [(pair.a, pair.b) for pair in _pairs_of(folder, STRUCK)]


def weak_pairs(folder: Path = LINKS_FOLDER) -> list[tuple[Word, Word]]:
    return [(pair.a, pair.b) for pair in _pairs_of(folder, WEAK)]


def heads(name: str) -> list[Word]:
    """Return the words that head a line in one list of links."""
    return [line.head for line in read_lines(LINKS_FOLDER / f"{name}.txt")]


def _pairs_of(folder: Path, name: str) -> list[Listed]:
    return [pair for line in read_lines(folder / f"{name}.txt") for pair in line.pairs(name)]


def read_entries(path: Path) -> list[str]:
    """Return the sorted entries of a list that has one on each line."""
    return sorted({text for _, text in content_of(path)})


def words(name: str) -> frozenset[Word]:
    """Return the list data/NAME.txt."""
    return frozenset(read_entries(DATA / f"{name}.txt"))


def pairs(name: str) -> list[tuple[Word, Word]]:
    """Return the list data/NAME.txt, which has two words on each line."""
    return [(a, b) for a, b in map(str.split, read_entries(DATA / f"{name}.txt"))]


def meanings() -> list[tuple[Word, str, str]]:
    """Return each word of data/meanings with a definition and its example, usual senses first."""
    paths = sorted((DATA / "meanings").glob("*.txt"))
    rows = (text.split("|") for path in paths for _, text in content_of(path))
    return [(word.strip(), definition, example) for word, _, definition, example in rows]

"""Reads the lists in a checkout's data/links/. The compiler and `link --why` both use them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Kind
from wordgames.engine.core.text.decoding import decode
from wordgames.engine.core.text.words import Word, fold

# This folder exists only in a checkout.
LINKS_FOLDER = Path(__file__).parents[4] / "data" / "links"

# Each list is NAME.txt, and gives links of one kind.
LISTS = {
    "associations": Kind.SPARK,
    "synonyms": Kind.THREAD,
    "opposites": Kind.RIFT,
    "kinds": Kind.ROOT,
    "parts": Kind.ROOT,
    "materials": Kind.ROOT,
    "phrases": Kind.FUSION,
}
# This list has the inferred links that were read and found far-fetched.
STRUCK = "struck"
# This list has Sparks that are accepted, but are too weak for the networks to learn from.
WEAK = "weak"
EVERY_LIST = (*LISTS, WEAK, STRUCK)

_WORD = re.compile("[a-z]+(-[a-z]+)*")


class Listed(NamedTuple):
    """One pair of a list. In a phrase, `a` is the word said first. Otherwise it is the head."""

    list_name: str
    a: Word
    b: Word
    plain: bool


class Line(NamedTuple):
    """One line of a list, which is written `head: plain plain | fair fair`."""

    number: int
    head: str
    plain: list[Word]
    fair: list[Word]

    def __str__(self) -> str:
        return " ".join([f"{self.head}:", *self.plain, *(["|", *self.fair] if self.fair else [])])

    def pair(self, word: Word) -> tuple[Word, Word]:
        """Return the head and one of its words. A head such as `_ ball` is said second."""
        head = self.head.strip("_ ")
        return (word, head) if self.head.startswith("_") else (head, word)

    def pairs(self, list_name: str) -> Iterator[Listed]:
        for place, word in enumerate(self.plain + self.fair):
            yield Listed(list_name, *self.pair(word), place < len(self.plain))


def read_lines(path: Path) -> Iterator[Line]:
    """Yield a list's lines as they are written, or raise a Mistake that names a bad one."""
    for number, text in content_of(path):
        head, colon, rest = text.partition(":")
        plain, _, fair = rest.partition("|")
        words = [head.strip("_ "), *plain.split(), *fair.split()]
        if not colon or not all(map(_WORD.fullmatch, words)):
            raise Mistake(f"{path}, line {number}: expected `head: word word | word`, in a to z.")
        yield Line(number, head.strip(), plain.split(), fair.split())


def content_of(path: Path) -> Iterator[tuple[int, str]]:
    """Yield the number and folded text of each line that is neither blank nor a comment."""
    for number, line in enumerate(decode(path.read_bytes()).splitlines(), 1):
        if text := fold(line.partition("#")[0]):
            yield number, text

"""The project's own lists in data/: reading them, and keeping them tidy."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordgames.compiler.workspace import DATA
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Kind
from wordgames.engine.core.text.decoding import decode
from wordgames.engine.core.text.words import Word, fold

FOLDERS = {
    "associations": Kind.SPARK,
    "synonyms": Kind.THREAD,
    "opposites": Kind.RIFT,
    "kinds": Kind.ROOT,
    "parts": Kind.ROOT,
    "materials": Kind.ROOT,
    "phrases": Kind.FUSION,
}
STRUCK = "struck"


class Line(NamedTuple):
    """`head: plain plain | fair fair`"""

    head: str
    plain: list[Word]
    fair: list[Word]

    def __str__(self) -> str:
        return " ".join([f"{self.head}:", *self.plain, *(["|", *self.fair] if self.fair else [])])


class Listed(NamedTuple):
    """One pair. In a phrase, `a` is the word said first; otherwise it is the head."""

    folder: str
    a: Word
    b: Word
    plain: bool


def listed_links(data: Path = DATA) -> list[Listed]:
    return [
        pair
        for folder in FOLDERS
        for path in sorted((data / "links" / folder).glob("*.txt"))
        for line in read_lines(path)
        for pair in _pairs(folder, line)
    ]


def struck_pairs(data: Path = DATA) -> list[tuple[Word, Word]]:
    """The pairs that the networks or text proposed, and that were read and found unrelated."""
    lines = (line for path in sorted(data.glob(f"{STRUCK}/*.txt")) for line in read_lines(path))
    return [(line.head, word) for line in lines for word in line.plain]


def _pairs(folder: str, line: Line) -> Iterator[Listed]:
    head = line.head.strip("_ ")
    for place, word in enumerate(line.plain + line.fair):
        a, b = (word, head) if line.head.startswith("_") else (head, word)
        yield Listed(folder, a, b, place < len(line.plain))


def read_lines(path: Path) -> list[Line]:
    """The file's lines in order of head, with repeated heads merged and repeated words dropped."""
    lines: dict[str, Line] = {}
    for number, text in _content(path):
        head, colon, rest = text.partition(":")
        plain, _, fair = rest.partition("|")
        words = [head.strip("_ "), *plain.split(), *fair.split()]
        if not colon or not all(word.isascii() and word.isalpha() for word in words):
            raise Mistake(f"{path}, line {number}: expected `head: word word | word`, in a to z.")
        line = lines.setdefault(head.strip(), Line(head.strip(), [], []))
        line.plain.extend(plain.split())
        line.fair.extend(fair.split())
    return [_without_repeats(lines[head]) for head in sorted(lines)]


def _without_repeats(line: Line) -> Line:
    plain = [word for word in dict.fromkeys(line.plain) if word != line.head]
    fair = [word for word in dict.fromkeys(line.fair) if word != line.head and word not in plain]
    return Line(line.head, plain, fair)


def read_entries(path: Path) -> list[str]:
    """The sorted entries of a list with one on each line."""
    return sorted({text for _, text in _content(path)})


def words(name: str) -> frozenset[Word]:
    """The list data/NAME.txt."""
    return frozenset(read_entries(DATA / f"{name}.txt"))


def pairs(name: str) -> list[tuple[Word, Word]]:
    """The list data/NAME.txt, which has two words on a line."""
    return [(a, b) for a, b in map(str.split, read_entries(DATA / f"{name}.txt"))]


def _content(path: Path) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(decode(path.read_bytes()).splitlines(), 1):
        if (text := fold(line)) and not text.startswith("#"):
            yield number, text


def list_files(data: Path = DATA) -> list[Path]:
    folders = ("links", STRUCK, "blocked", "words")
    return sorted(path for name in folders for path in (data / name).rglob("*.txt"))


def tidied(path: Path) -> str:
    """The file as it should be: its comments, then its lines sorted and without repeats."""
    comments = [line for line in decode(path.read_bytes()).splitlines() if line.startswith("#")]
    body = read_lines(path) if path.parent.name in (*FOLDERS, STRUCK) else read_entries(path)
    return "".join(f"{line}\n" for line in [*comments, *body])

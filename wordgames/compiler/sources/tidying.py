"""Keeps the lists in data/ sorted, with one line for each head and each pair written once."""

from collections.abc import Iterable
from pathlib import Path

from wordgames.compiler.sources.lists import read_entries
from wordgames.compiler.workspace import DATA
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.decoding import decode
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon.editing.link_lists import EVERY_LIST, Line, read_lines

# Only in this list does the order make another pair: a houseboat is no boathouse.
_ORDERED = "phrases"


def list_files(data: Path = DATA) -> list[Path]:
    """Return the lists to tidy. A stray file of links is a Mistake, since nothing would read it."""
    links = [data / "links" / f"{name}.txt" for name in EVERY_LIST]
    if strays := sorted(set((data / "links").rglob("*.txt")) - set(links)):
        names = ", ".join(path.name for path in links)
        raise Mistake(f"{strays[0]} is not a list of links. Move its lines to one of {names}.")
    return sorted([*links, *data.glob("blocked/*.txt"), *data.glob("words/*.txt")])


def tidied(path: Path) -> str:
    """Return the file as it should be: its comments, then its lines sorted and without repeats."""
    lines = decode(path.read_bytes()).splitlines()
    comments = [f"#{line.partition('#')[2]}" for line in lines if "#" in line]
    is_links = path.parent.name == "links"
    body = _merged(read_lines(path), path.stem == _ORDERED) if is_links else read_entries(path)
    return "".join(f"{line}\n" for line in [*comments, *body])


def _merged(lines: Iterable[Line], ordered: bool) -> list[Line]:
    """Keep each pair under the first head that has it as plain, or else the first that has it."""
    written = sorted(lines, key=lambda line: line.head)
    merged = {line.head: Line(0, line.head, [], []) for line in written}
    seen: set[tuple[Word, ...]] = set()
    for plain in (True, False):
        for line in written:
            kept = merged[line.head].plain if plain else merged[line.head].fair
            for word in line.plain if plain else line.fair:
                pair = line.pair(word) if ordered else tuple(sorted(line.pair(word)))
                if pair not in seen and word != line.head:
                    seen.add(pair)
                    kept.append(word)
    return list(merged.values())

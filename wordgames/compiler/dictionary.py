"""Gather the ages and meanings in data/ into the files that ship.

`python -m wordgames.compiler.dictionary` runs it. It needs no download, and takes a second.
"""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from wordgames.engine.lexicon.ages import AGES_FILE, UNFIT
from wordgames.engine.lexicon.dictionary import MEANINGS_FILE

DATA = Path(__file__).parents[2] / "data"
PARTS = """
    noun verb adjective adverb preposition conjunction pronoun determiner interjection number
""".split()
_MADE = "# Made from data/{}/ by `python -m wordgames.compiler.dictionary`. Model-labelled."


def ages_text() -> str:
    """Return a line of entries for each age, and one of the entries that are unfit for children."""
    lines: dict[str, list[str]] = defaultdict(list)
    for place, line in _lines("ages"):
        entry, _, age = line.removesuffix(f" {UNFIT}").rpartition(" ")
        if not (entry and age.isdecimal()):
            raise SystemExit(f"{place}: expected a word, its age, and perhaps `{UNFIT}`.")
        lines[age.zfill(2)].append(entry)
        if line.endswith(f" {UNFIT}"):
            lines[UNFIT].append(entry)
    joined = (f"{head}:{','.join(sorted(entries))}" for head, entries in sorted(lines.items()))
    return "\n".join([_MADE.format("ages"), *joined, ""])


def meanings_text() -> str:
    """Return a line for each sense, sorted by headword. A word's senses keep their order."""
    senses = []
    for place, line in _lines("meanings"):
        fields = [field.strip() for field in line.split("|")]
        if len(fields) != 4 or not all(fields) or fields[1] not in PARTS:
            raise SystemExit(f"{place}: expected `word | part of speech | meaning | example`.")
        senses.append(fields)
    senses.sort(key=lambda fields: fields[0].encode())
    return "\n".join([_MADE.format("meanings"), *map("|".join, senses), ""])


def _lines(folder: str) -> Iterator[tuple[str, str]]:
    for path in sorted((DATA / folder).glob("*.txt")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if line.strip() and not line.startswith("#"):
                yield f"data/{folder}/{path.name}, line {number}", line.strip()


if __name__ == "__main__":
    AGES_FILE.write_bytes(ages_text().encode())
    MEANINGS_FILE.write_bytes(meanings_text().encode())

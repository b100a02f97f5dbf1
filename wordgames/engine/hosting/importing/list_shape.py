"""How the cells of a word list's table belong together: which meaning goes with which entry."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from wordgames.engine.hosting.importing.entry_text import is_run, is_sentence, split_meaning
from wordgames.engine.hosting.importing.list_headings import heading_use, is_label
from wordgames.engine.hosting.importing.sheets import Row, unmarked
from wordgames.engine.hosting.importing.tables import Table, Use

_JOINS_A_TERM = {"a", "an", "and", "the", "of", "to", "in", "on", "for", "with", "up"}


class Shape:
    """Worked out once the columns have their uses."""

    def __init__(self, table: Table) -> None:
        self.table, self.words = table, table.used_as(Use.WORD)
        self.describing = table.used_as(Use.MEANING, Use.THEME)
        self.meanings = self._shared_out(table.used_as(Use.MEANING))
        themes = table.used_as(Use.THEME)
        self.themes = self._shared_out(themes) if themes[1:] else dict.fromkeys(self.words, themes)
        headings = {column: table.heading(column) for column in self.words}
        self.headed = {c: h for c, h in headings.items() if self.words[1:] and not heading_use(h)}
        lone = [row for row in table.body if self.words and row.filled == [row.cell(self.words[0])]]
        self.labelled = _labelled_lines(lone)
        self.below: dict[int, list[str]] = {}  # the meanings under each line's entry
        self.meaning_lines: set[int] = set()
        if len(table.columns) == 1 and len({row.line for row in lone}) == len(lone):
            for line, row in _meanings_below(lone):
                self.below.setdefault(line, []).append(unmarked(row.text.removeprefix(": ")))
                self.meaning_lines.add(row.line)
        is_bare = len(lone) == len(table.body) and not (table.chosen or self.below)
        self.is_spaced = is_bare and not table.sheet.name and _is_spaced(lone)

    def _shared_out(self, columns: list[int]) -> dict[int, list[int]]:
        """Give each of these columns to the column of words that it describes."""
        if len(columns) == len(self.words):
            return {word: [column] for word, column in zip(self.words, columns, strict=True)}
        shares: dict[int, list[int]] = {word: [] for word in self.words}
        for column in columns if self.words else ():
            owner = max((word for word in self.words if word < column), default=self.words[0])
            shares[owner].append(column)
        return shares


def _labelled_lines(rows: Sequence[Row]) -> set[int]:
    """Find `Fruit: apple, pear`. Among definitions, `brave: bold, daring` is one more of them."""
    splits = {row.line: split for row in rows if (split := split_meaning(row.text)) and split[1]}
    runs = {
        row.line
        for row in rows
        if (split := splits.get(row.line)) and is_run(split[1])
        if split[1] != split[1].capitalize()
        if f"{split[0]}:" in unmarked(row.text)
        and (split[0][0].isupper() or split[1].count(",") > 2)
    }
    labels = {line for line, (head, _) in splits.items() if is_label(head)}
    return labels | runs if len(labels | runs) * 2 > len(splits) else labels


def _meanings_below(rows: Sequence[Row]) -> Iterator[tuple[int, Row]]:
    """Yield each row that holds the meaning of an entry above it, with that entry's line."""

    def is_plain_sentence(row: Row) -> bool:
        split = split_meaning(row.text)
        return is_sentence(split[0] if split else row.text) and not is_run(row.text)

    under = {
        row.line
        for above, row in pairwise(rows)
        if is_plain_sentence(row) and not is_sentence(above.text)
    }
    alternates = len(under) > 1 and len(under) * 5 >= len(rows) * 2
    owner = None
    for row in rows:
        if owner is not None and (row.text.startswith(": ") or (alternates and row.line in under)):
            yield owner, row
        else:
            owner = row.line


def _is_spaced(rows: Sequence[Row]) -> bool:
    """Whether only spaces part the words. Short lines, or ones that read as phrases, are terms."""
    lines = [unmarked(row.text).lower().split() for row in rows]
    words = [word for line in lines for word in line]
    if len({row.line for row in rows}) < len(rows) or re.search(
        r"[,;:(/=]| [-–—] ", " ".join(words)
    ):
        return False
    if any(split_meaning(row.text) for row in rows):
        return False
    counts = [len(line) for line in lines]
    if min(counts, default=0) > 5:
        return not any(row.text.endswith(".") for row in rows[1:])
    long = len(rows) == 1 or min(counts[:-1], default=0) > 2
    return long and len(set(words)) == len(words) and _JOINS_A_TERM.isdisjoint(words)

"""Pasted text, CSV, TSV, Markdown and flashcard exports, split into rows and cells."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence

from wordgames.engine.core.errors import Mistake
from wordgames.engine.hosting.importing.sheets import LONGEST_LINE, MOST_LINES, Row, Sheet, tidy_row

HeaderTest = Callable[[str], bool]  # whether a cell is a heading that the reader knows

# The separator is judged by this many lines.
_SAMPLE = 40
_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "comma": ","}
_ANKI = re.compile(r"#(separator|html|tags|deck|notetype|if matches|\w+ column):(.*)", re.I)
# Code fences, Markdown's rules, and the line that tells Excel the separator.
_MARKUP = re.compile(r"```.*|[-=|:*_ ]+|\"?sep=.\"?[,;]*")
_CARD = re.compile(r"[^,\t]+?(,\S+ |\t| - )")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_GAP = re.compile(r"(?<=[^\s,;:|.)=–—-]) {2,}(?=[^\s|=–—(-])")


def read_text(text: str, is_heading: HeaderTest, separator: str = "") -> Sheet:
    """Return a text as a sheet, split by `separator` or else by the one that suits it best."""
    lines = _COLOUR_CODE.sub("", text).rstrip().split("\n")
    if len(lines) > MOST_LINES:
        raise Mistake(f"That file is too long. The limit is {MOST_LINES:,} lines.")
    if max(map(len, lines)) > LONGEST_LINE:
        raise Mistake(f"A line can have at most {LONGEST_LINE:,} characters.")
    markup, settings = [], {}
    for place, line in enumerate(lines):
        setting = _ANKI.fullmatch(line.strip())
        if setting or (line.strip() and _MARKUP.fullmatch(line.strip())):
            markup.append(tidy_row(place + 1, [line]))
            lines[place] = ""
        if setting:
            settings[setting[1].lower()] = setting[2].strip().lower()
        elif line.startswith("#columns:"):
            lines[place] = line.removeprefix("#columns:")
        elif place and re.fullmatch(r"={3,}|-{3,}", line) and _stands_alone(lines, place - 1):
            lines[place - 1] = f"# {lines[place - 1]}"
    cards = _cards(lines)
    lines = cards or _with_tabs(lines)
    separator = separator or _SEPARATORS.get(settings.get("separator", ""), "")
    separator = separator or _best_separator(lines, is_heading)
    rows = [row._replace(line=1) if cards else row for row in _rows(lines, separator)]
    return Sheet("", rows, separator, markup=tuple(markup), settings=settings)


def _stands_alone(lines: Sequence[str], place: int) -> bool:
    """Whether an underlined line is a heading, and not the last of a list above a rule."""
    return bool(lines[place].strip()) and not (place and lines[place - 1].strip())


def _cards(lines: Sequence[str]) -> list[str]:
    """Return the cards of a flashcard export that is one line, with semicolons between them."""
    cards = [card.strip() for card in lines[0].rstrip("; ").split(";")]
    return cards if cards[1:] and not lines[1:] and all(map(_CARD.match, cards)) else []


def _with_tabs(lines: list[str]) -> list[str]:
    """Put tabs between columns that were lined up with spaces."""
    filled = [line for line in lines if line.strip()]
    gapped = sum(bool(_GAP.search(line)) for line in filled)
    if gapped < 2 or gapped * 3 < len(filled) * 2 or any("\t" in line for line in filled):
        return lines
    return [_GAP.sub("\t", line) for line in lines]


def _best_separator(lines: Sequence[str], is_heading: HeaderTest) -> str:
    """Return the separator that shows a header, or else that splits the most lines."""
    sample = [line for line in lines if line.strip()][:_SAMPLE]

    def merit(separator: str) -> tuple[int, float]:
        rows = [row for row in _rows(sample, separator) if row.cells[1:]]
        headings = max((sum(map(is_heading, row.cells)) for row in rows), default=0)
        if separator in "\t|":
            return headings, 3 * len(rows)
        # A mark with a space after it may only be punctuation.
        saved = sum(bool(re.search(f"{separator}\\S", row.typed)) for row in rows)
        return headings, len(rows) + saved / 2

    return max(_SEPARATORS.values(), key=merit)


def _rows(lines: Sequence[str], separator: str) -> list[Row]:
    rows = []
    for first, last, cells in _split(lines, separator):
        typed = " ".join(lines[first:last])
        if separator == "|" and typed.lstrip().startswith("|"):
            cells = cells[1:]
        if separator in ",;" and "(" in typed:
            cells = _with_brackets_whole(cells, separator)
        rows.append(tidy_row(first + 1, cells, typed))
    return [row for row in rows if row.cells]


def _split(lines: Sequence[str], separator: str) -> Iterator[tuple[int, int, list[str]]]:
    """Yield each record's cells, with the span of lines that it takes."""
    start = 0
    while start < len(lines):
        rest = (lines[place] + "\n" for place in range(start, min(len(lines), start + _SAMPLE)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:
            # A stray quotation mark must not swallow the lines after it.
            alone = csv.reader([lines[start]], delimiter=separator, skipinitialspace=True)
            cells, taken = next(alone), 1
        yield start, start + taken, cells
        start += taken


def _with_brackets_whole(cells: Sequence[str], separator: str) -> list[str]:
    """Join the cells that were split inside brackets, as in `equip (-ped, -ment)`."""
    joined: list[str] = []
    for cell in cells:
        joined.append(cell)
        if cell.count(")") > cell.count("("):
            near = range(len(joined) - 2, max(-1, len(joined) - 12), -1)
            start = next((n for n in near if joined[n].count("(") > joined[n].count(")")), None)
            if start is not None:
                joined[start:] = [f"{separator} ".join(joined[start:])]
    return joined

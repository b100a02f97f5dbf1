"""CSV that a spreadsheet opens as it was meant, and in which text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence

# A spreadsheet runs a cell that begins with one of these, or their full-width forms.
_FORMULA_STARTS = tuple("=+-@\t\r＝＋－＠")


def csv_file(header: Sequence[str], rows: Iterable[Sequence[object]], separator: str) -> bytes:
    """Return the rows as CSV, with the byte-order mark that tells Excel it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(header)
    writer.writerows([_cell(value, separator) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object, separator: str) -> object:
    if isinstance(value, float):
        # Where Excel parts cells with semicolons, it reads 27.5 as a date.
        return f"{value:g}".replace(".", "," if separator == ";" else ".")
    if isinstance(value, str):
        # An Excel that expects the other separator would split the text there.
        other = ";" if separator == "," else ","
        parts = value.split(other)
        return other.join(
            "'" + p if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts
        )
    return value

"""The text of an xlsx workbook's sheets."""

import io
import warnings
import zipfile

from wordgames.engine.core.errors import Mistake
from wordgames.engine.hosting.zips import read_part

LARGEST_UNPACKED = 4 * 2**20
MOST_PARTS = 200
MOST_CELLS = 30_000
MOST_SHEETS = 10
MOST_COLUMNS = 50

Sheet = list[tuple[int, list[str]]]


def read_sheets(data: bytes, most_rows: int) -> list[Sheet]:
    """The visible sheets, the one that was open first, as numbered rows."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = _unpacked(archive)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and other things that aren't read
            return _sheets(unpacked, most_rows)
    except Mistake:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part causes
        raise Mistake(
            "That is not a readable .xlsx workbook. Save it as .xlsx or CSV, or paste its text."
        ) from error


def _unpacked(archive: zipfile.ZipFile) -> io.BytesIO:
    """An uncompressed copy, so that openpyxl meets only what has been measured."""
    parts = archive.infolist()
    if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise Mistake(
            f"That workbook is too large. The limit is {LARGEST_UNPACKED // 2**20} MB unpacked."
        )
    # A cell is three or four tags, and the time that reading takes goes by their number.
    texts = {part.filename: read_part(archive, part) for part in parts}
    if sum(text.count(b"<") for text in texts.values()) > 4 * MOST_CELLS:
        raise Mistake(f"That workbook is too large. The limit is about {MOST_CELLS:,} cells.")
    with zipfile.ZipFile(copy := io.BytesIO(), "w") as plain:
        for name, text in texts.items():
            plain.writestr(name, text)
    return copy


def _sheets(file: io.BytesIO, most_rows: int) -> list[Sheet]:
    import openpyxl

    book = openpyxl.load_workbook(file, read_only=True, data_only=True)
    visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    sheets = []
    for sheet in sorted(visible, key=lambda sheet: sheet is not book.active)[:MOST_SHEETS]:
        # Both bounds are given because the size that a sheet declares is often wrong.
        rows = sheet.iter_rows(1, most_rows, 1, MOST_COLUMNS, values_only=True)
        sheets.append(
            [
                (number, ["" if value is None else str(value) for value in row])
                for number, row in enumerate(rows, 1)
                if row.count(None) < len(row)
            ]
        )
    return sheets

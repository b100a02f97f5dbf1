"""The text of an xlsx workbook's sheets."""

import io
import warnings
import zipfile

from wordgames.engine.errors import Mistake

LARGEST_UNPACKED = 4 * 2**20
MOST_PARTS = 200
MOST_SHEETS = 10
MOST_COLUMNS = 50

Sheet = list[tuple[int, list[str]]]


def read_sheets(data: bytes, most_rows: int) -> list[Sheet]:
    """The visible sheets, the one that was open first, as numbered rows."""
    try:
        _check_size(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and other things that aren't read
            return _sheets(data, most_rows)
    except Mistake:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part causes
        raise Mistake(
            "That is not a readable .xlsx workbook. Save it as .xlsx or CSV, or paste its text."
        ) from error


def _check_size(data: bytes) -> None:
    """By the sizes it declares, which is safe: zipfile unpacks no part beyond its own."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
    if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise Mistake(
            f"That workbook is too large. The limit is {LARGEST_UNPACKED // 2**20} MB unpacked."
        )
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise zipfile.BadZipFile("other methods are unpacked without a bound")


def _sheets(data: bytes, most_rows: int) -> list[Sheet]:
    import openpyxl

    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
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

"""The sheets of Excel's and LibreOffice's workbooks."""

import io
from collections.abc import Iterable, Sequence
from xml.etree import ElementTree

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.names import one_line
from wordgames.engine.hosting.importing.sheets import Row, Sheet, tidy_row

MOST_SHEETS = 60  # one for each week of a year, and some over
# Blank cells take time to step over, and a small file can declare any number of them.
LARGEST_AREA = 2_000_000

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_SPREAD_OUT = "That workbook's cells are spread too far. Copy them to the top of a new sheet."


def read_xlsx(file: io.BytesIO) -> list[Sheet]:
    import openpyxl

    book = openpyxl.load_workbook(file, read_only=True, data_only=True)
    _check_count(len(book.worksheets))
    sheets, area = [], 0
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # The size that a sheet declares is often wrong.
        grid = []
        for values in sheet.iter_rows(values_only=True):
            if (area := area + len(values) + 1) > LARGEST_AREA:
                raise Mistake(_SPREAD_OUT)
            grid.append(values)
        hidden = sheet.sheet_state != "visible"
        sheets.append(Sheet(one_line(sheet.title), _rows(grid), hidden=hidden))
    return sheets


def read_ods(file: io.BytesIO, content: bytes) -> list[Sheet]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    tables = list(ElementTree.fromstring(content).iter(f"{_TABLE}table"))
    _check_count(len(tables))
    if sum(map(_area, tables)) > LARGEST_AREA:
        raise Mistake(_SPREAD_OUT)
    book = CalamineWorkbook.from_filelike(file)
    return [
        Sheet(
            one_line(each.name),
            _rows(book.get_sheet_by_name(each.name).to_python(skip_empty_area=False)),
            hidden=each.visible != SheetVisibleEnum.Visible,
        )
        for each in book.sheets_metadata
    ]


def _area(table: ElementTree.Element) -> int:
    """Return how much an .ods sheet will take once its repeated rows and cells are written out."""
    line = height = width = letters = 0
    for row in table.iter(f"{_TABLE}table-row"):
        rows = max(1, int(row.get(f"{_TABLE}number-rows-repeated", 1)))
        line, column = line + rows, 0
        for cell in row:
            cells = max(1, int(cell.get(f"{_TABLE}number-columns-repeated", 1)))
            column += cells
            values = [value for key, value in cell.items() if not key.startswith(_TABLE)]
            if len(cell) or values:
                height, width = line, max(width, column)
                spaces = sum(abs(int(s.get(f"{_TEXT}c", 1))) for s in cell.iter(f"{_TEXT}s"))
                letters += rows * cells * (spaces + sum(map(len, [*cell.itertext(), *values])))
    return height * width + letters


def _check_count(sheets: int) -> None:
    if sheets > MOST_SHEETS:
        raise Mistake(f"That workbook has too many sheets. The limit is {MOST_SHEETS}.")


def _rows(grid: Iterable[Sequence[object]]) -> list[Row]:
    rows = (tidy_row(n, map(_shown, values)) for n, values in enumerate(grid, 1) if values)
    return [row for row in rows if row.cells]


def _shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value)

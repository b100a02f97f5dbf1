"""Telling what kind of file some bytes are, and reading its sheets within the limits."""

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.decoding import decode
from wordgames.engine.hosting.importing.formats.texts import HeaderTest, read_text
from wordgames.engine.hosting.importing.sheets import LARGEST_FILE, MOST_CELLS, Sheet

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text file",
}


def read_sheets(data: bytes, is_heading: HeaderTest) -> list[Sheet]:
    """Return a file's sheets. A text or a document is one. Raises a Mistake."""
    if len(data) > LARGEST_FILE:
        raise Mistake(f"That file is too large. The limit is {LARGEST_FILE // 2**20} MB.")
    for signature, what in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Mistake(f"That is {what}. Save it as .xlsx, .docx or CSV, or paste its text.")
    if data.startswith(b"PK\x03\x04"):
        from wordgames.engine.hosting.importing.formats.office import read_office_file

        sheets = read_office_file(data, is_heading)
    else:
        sheets = [read_text(decode(data), is_heading)]
    if sum(len(row.cells) for sheet in sheets for row in sheet.rows) > MOST_CELLS:
        raise Mistake(f"That file is too large. The limit is {MOST_CELLS:,} cells.")
    return sheets

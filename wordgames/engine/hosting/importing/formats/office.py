"""Opening the zipped files of office programs, after measuring what they hold."""

import io
import warnings
import zipfile

from wordgames.engine.core.errors import Mistake
from wordgames.engine.hosting.importing.formats.documents import read_docx
from wordgames.engine.hosting.importing.formats.texts import HeaderTest
from wordgames.engine.hosting.importing.formats.workbooks import read_ods, read_xlsx
from wordgames.engine.hosting.importing.sheets import Sheet
from wordgames.engine.hosting.zips import read_part

LARGEST_UNPACKED = 4 * 2**20
MOST_PARTS = 200
MOST_CELLS = 30_000

_UNREADABLE = "That is not a readable .xlsx, .ods or .docx file. Save it as one, or paste its text."


def read_office_file(data: bytes, is_heading: HeaderTest) -> list[Sheet]:
    try:
        parts = _unpacked(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and other things that aren't read
            if parts.get("mimetype", b"").endswith(b"opendocument.spreadsheet"):
                return read_ods(_packed(parts), parts["content.xml"])
            if any(name.startswith("word/") for name in parts):
                return [read_docx(_packed(parts), is_heading)]
            return read_xlsx(_packed(parts))
    except Mistake:
        raise
    except Exception as error:  # the libraries let through whatever a damaged part causes
        raise Mistake(_UNREADABLE) from error


def _unpacked(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        listed = archive.infolist()
        if len(listed) > MOST_PARTS or sum(part.file_size for part in listed) > LARGEST_UNPACKED:
            limit = LARGEST_UNPACKED // 2**20
            raise Mistake(f"That file is too large. The limit is {limit} MB unpacked.")
        parts = {part.filename: read_part(archive, part) for part in listed}
    # A cell is three or four tags, and the time that reading takes goes by their number.
    if sum(part.count(b"<") for part in parts.values()) > 4 * MOST_CELLS:
        raise Mistake(f"That file is too large. The limit is about {MOST_CELLS:,} cells.")
    # An entity can grow a small part into a huge one, and no office program declares any.
    if any(b"<!ENTITY" in part.replace(b"\0", b"") for part in parts.values()):
        raise Mistake(_UNREADABLE)
    return parts


def _packed(parts: dict[str, bytes]) -> io.BytesIO:
    """Return an uncompressed copy, so that a library meets only what has been measured."""
    with zipfile.ZipFile(copy := io.BytesIO(), "w") as plain:
        for name, part in parts.items():
            plain.writestr(name, part)
    copy.seek(0)
    return copy

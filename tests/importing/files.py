"""Small office files, written from rows and paragraphs."""

import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl

ODF = "urn:oasis:names:tc:opendocument:xmlns"
WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def saved(content):
    return content.encode() if isinstance(content, str) else content


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return file.getvalue()


def rows_of(text):
    return [line.split(",") for line in text.splitlines()]


def xlsx(sheets, hidden=()):
    """`sheets` gives each name its rows, or its text with commas."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows_of(rows) if isinstance(rows, str) else rows:
            sheet.append([cell or None for cell in row])
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods_cell(text):
    if not text:
        return "<table:table-cell/>"
    value = f"<text:p>{escape(text)}</text:p>"
    return f'<table:table-cell office:value-type="string">{value}</table:table-cell>'


def ods_of(tables):
    spaces = " ".join(f'xmlns:{name}="{ODF}:{name}:1.0"' for name in ("office", "table", "text"))
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{ODF}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def ods(sheets):
    """As LibreOffice does, it ends each sheet with a million blank rows."""
    blank = '<table:table-cell table:number-columns-repeated="1024"/>'
    rest = f'<table:table-row table:number-rows-repeated="1048000">{blank}</table:table-row>'
    tables = ""
    for name, rows in sheets.items():
        grid = rows_of(rows) if isinstance(rows, str) else rows
        lines = (f"<table:table-row>{''.join(map(ods_cell, r))}</table:table-row>" for r in grid)
        tables += f'<table:table table:name="{name}">{"".join(lines)}{rest}</table:table>'
    return ods_of(tables)


def paragraph(text):
    style = '<w:pPr><w:pStyle w:val="Heading1"/></w:pPr>' if text.startswith("# ") else ""
    return f"<w:p>{style}<w:r><w:t>{escape(text.removeprefix('# '))}</w:t></w:r></w:p>"


def docx(*blocks):
    """A block is a paragraph, which `# ` makes a heading, or the rows of a table."""

    def cell(text):
        return "<w:tc>" + "".join(map(paragraph, text.split("\n"))) + "</w:tc>"

    def table(rows):
        return f"<w:tbl>{''.join(f'<w:tr>{cells}</w:tr>' for cells in rows)}</w:tbl>"

    body = "".join(
        paragraph(block)
        if isinstance(block, str)
        else table("".join(map(cell, row)) for row in block)
        for block in blocks
    )
    document = f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": document})

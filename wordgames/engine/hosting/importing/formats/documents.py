"""The body of a Word document, as the text that pasting it would give."""

import csv
import io
from collections.abc import Iterator
from xml.etree import ElementTree

from wordgames.engine.hosting.importing.formats.texts import HeaderTest, read_text
from wordgames.engine.hosting.importing.sheets import Sheet

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = {"p", "li", "ul", "ol", "table", *_HEADINGS}
_STYLES = "p[style-name='Title'] => h1:fresh\np[style-name='Subtitle'] => h2:fresh"


def read_docx(file: io.BytesIO, is_heading: HeaderTest) -> Sheet:
    """Return its paragraphs as lines, and the rows of its tables as lines with tabs."""
    import mammoth

    html = mammoth.convert_to_html(
        file,
        style_map=_STYLES,
        include_embedded_style_map=False,
        ignore_empty_paragraphs=False,
        convert_image=lambda _: [],
    ).value
    body = ElementTree.fromstring(f"<body>{html}</body>")
    separator = "\t" if any(row[1:] for row in body.iter("tr")) else ""
    return read_text("\n".join(_lines(body)), is_heading, separator)


def _lines(element: ElementTree.Element) -> Iterator[str]:
    if element.tag == "tr":
        yield from _row_lines(element)
    elif element.tag in ("p", "li") or element.tag in _HEADINGS:
        text = _text(element)
        yield from (f"# {text}" if text and element.tag in _HEADINGS else text).split("\n")
        for child in element:
            if child.tag in _BLOCKS:
                yield from _lines(child)
    else:
        for child in element:
            yield from _lines(child)


def _row_lines(row: ElementTree.Element) -> Iterator[str]:
    """Yield a row as one line or, if each cell holds a list of its own, as several."""
    cells = [[line for line in _lines(cell) if line.strip()] for cell in row]
    if all(len(lines) > 1 for lines in cells):
        depth = max(map(len, cells), default=0)
        grid = [["".join(lines[n : n + 1]) for lines in cells] for n in range(depth)]
    else:
        grid = [["; ".join(lines) for lines in cells]]
    for texts in grid:
        csv.writer(line := io.StringIO(), delimiter="\t", lineterminator="").writerow(texts)
        yield line.getvalue()


def _text(element: ElementTree.Element) -> str:
    parts = ["\n" if element.tag == "br" else element.text or ""]
    for child in element:
        # A superscript is the mark of a footnote, whose text follows the body.
        parts += ["" if child.tag in (*_BLOCKS, "sup") else _text(child), child.tail or ""]
    return "".join(parts)

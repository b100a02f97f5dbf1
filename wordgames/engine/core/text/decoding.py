"""Text as people really save it."""

import codecs
import re

from wordgames.engine.core.errors import Mistake

# UTF-32 comes first because its mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# What Excel and Notepad write outside western Europe and the Americas.
_LEGACY = ["cp1250", "cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "cp949", "cp950"]
# Word and Pages put one of the last two where Shift-Enter was pressed.
_LINE_END = re.compile(r"\r\n?|[\u2029\v\u2028]")
_CONTROLS = re.compile(r"[\0-\x08\x0e-\x1a\x1c-\x1f]")
# A one-byte encoding reads nearly any bytes. These give away that it was the wrong guess.
# They are slow to compile, so that waits for a file that is not Unicode.
_GARBLED = (
    r"[¡-ɏ‚-„†‡…-›]{4}"  # another alphabet
    r"|[A-Za-z](?:[¡-¨¬¯±-³µ¶¸¹¼-¿‚ƒ„†‡ˆ‰‹˜›]|‘(?![a-z]))|[£¥¯¼][a-z]"  # a symbol in a word
    r"|[a-z][À-ÞŠŒŽŸŐ]|[A-Z][ŠŒŽŸŐ][A-Za-z][a-z]"  # a capital in a word
    r"|[A-Za-z][Ͱ-ۿ]|[Ͱ-ۿ][A-Za-z]|[ｦ-ﾟ]"  # a mixture of alphabets
)
_NOT_MAC = rb"[\xa0-\xa4\xa6-\xcf\xd6-\xff]"  # its usual letters and marks lie elsewhere
_SAMPLE = 20_000


def decode(data: bytes) -> str:
    """Return the text of a file in any usual encoding, with its line ends made `\n`."""
    text = _decoded(data)
    text = text and text.removesuffix("\x1a")  # how DOS programs end a file
    # A stray control character is forgiven: some exports pad their fields.
    if text is None or len(_CONTROLS.findall(text)) * 20 > len(text):
        raise Mistake("That is not a text file. Save it as UTF-8 text or CSV.")
    return _LINE_END.sub("\n", _CONTROLS.sub("", text))


def _decoded(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return _attempt(data, encoding)
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) * 8 > len(data):
        return _attempt(data, "utf-16-le" if odd > even else "utf-16-be")
    text = _attempt(data, "utf-8")
    if text is not None:
        return text
    # A short list gives a detector little to go on, so it is asked only when the likeliest fails.
    western = _attempt(data, "cp1252")
    if western is not None and not re.search(_GARBLED, western):
        return western
    likely = ["cp1252"] if re.search(_NOT_MAC, data) else ["cp1252", "mac_roman"]
    readings = (_attempt(data, name) for name in (*likely, *_detected(data), "mac_roman"))
    return min(filter(None, readings), key=lambda text: len(re.findall(_GARBLED, text[:_SAMPLE])))


def _detected(data: bytes) -> list[str]:
    from charset_normalizer import from_bytes

    sample = data if len(data) <= _SAMPLE else data[:_SAMPLE].rpartition(b"\n")[0]
    return [match.encoding for match in from_bytes(sample, cp_isolation=_LEGACY)]


def _attempt(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None

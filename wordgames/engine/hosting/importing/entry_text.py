"""What one cell of a word list holds: its entries, and any meaning written beside them."""

import html
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from wordgames.engine.core.text.names import one_line
from wordgames.engine.core.text.words import fold
from wordgames.engine.hosting.importing.sheets import unmarked

_SHORT_PART = r"(?:n|v|vb|vt|vi|adj|adv|prep|conj|pron|interj|det|phr|pl)"
_PART = (
    rf"(?:{_SHORT_PART}\.?|(?:proper |phrasal )?(?:noun|verb)|adjective|adverb|preposition"
    r"|conjunction|pronoun|interjection|determiner|phrase|idiom)"
)
_PARTS = rf"{_PART}(?: ?[/,&] ?{_PART}){{0,3}}"
PART_OF_SPEECH = re.compile(rf"[(\[]?{_PARTS}[)\]]?", re.I)
_MARKED_PART = rf"[(\[]{_PARTS}[)\]]|[*_]{_PARTS}[*_]|(?<![^ ]){_SHORT_PART}\.(?![^ :,])"
# Where an entry ends and its meaning begins.
_DEFINES = re.compile(rf" ?(?:{_MARKED_PART})[ :,=–—-]*| [-–=→]+>? |: | ?— ?|(?<=\w)[-–] ", re.I)
_LEADING_PART = re.compile(rf"^(?:{_MARKED_PART})[ :,=–—-]*", re.I)
_BETWEEN = re.compile(r"(?:[,;•、，]| \d{1,4}[.)] )(?![^()]{0,200}\))")
_BRACKETS = re.compile(r"( ?)[(\[]([^()\[\]]*)[)\]]")
_SOUND = re.compile(r" /[^/ ][^/]*/(?= |$)")
_ENDINGS = {"s", "es", "ies", "ed", "d", "ing", "ly", "ally", "er", "est", "ion", "ment", "ness"}
_TAG = re.compile(r"</?(?:b|i|u|em|strong|span|font|a|sub|sup)\b[^<>]*>", re.I)
_BREAK = re.compile(r"</?(?:br|div|p|li|ul|ol|img)\b[^<>]*>|\[sound:[^\]]*\]", re.I)
_WRAPPING = ' "“”*_.!?'
_OPENS_A_MEANING = re.compile(r"(an?|the|to|very|someone|something|when|having|being|not) ", re.I)
# No entry is this long, with all its brackets.
_LONGEST_HEAD = 200

Knows = Callable[[str], bool]


class Written(NamedTuple):
    """An entry as it was written, not yet checked."""

    text: str
    meaning: str = ""


class Cell(NamedTuple):
    entries: list[Written]
    label: str  # the theme in `Fruit: apple, pear`
    asides: list[str]  # notes that are neither an entry nor its meaning


def without_html(text: str) -> str:
    return one_line(html.unescape(_BREAK.sub(" ", _TAG.sub("", text))))


def is_sentence(cell: str) -> bool:
    """Return whether a cell reads like a meaning, and unlike a term."""
    text = unmarked(cell)
    count = len(text.split())
    return count > 3 or bool(_OPENS_A_MEANING.match(text)) or (count > 1 and text.endswith("."))


def split_meaning(cell: str) -> tuple[str, str] | None:
    """Return what stands before and after a dash, a colon or a part of speech, if one does."""
    text = unmarked(cell)
    for mark in _DEFINES.finditer(text[:_LONGEST_HEAD]):
        head = text[: mark.start()]
        if head and head.count("(") <= head.count(")"):
            return head, _LEADING_PART.sub("", text[mark.end() :])
    return None


def is_run(text: str) -> bool:
    """Return whether a text is several short entries with commas between them."""
    parts = _BETWEEN.split(text)
    return len(parts) > 1 and _are_mostly_words(parts) and not any(map(is_sentence, parts))


def _are_mostly_words(parts: list[str]) -> bool:
    return sum(len(part.split()) == 1 for part in parts) * 2 >= len(parts)


def read_cell(cell: str, knows: Knows, *, labelled: bool = False) -> Cell:
    """Read a cell. If it is `labelled`, what stands before its colon is a theme."""
    text, label = without_html(cell), ""
    if labelled and (split := split_meaning(text)):
        label, text = split
    head, meaning = split_meaning(text) or (unmarked(text), "")
    asides = [sound.strip() for sound in _SOUND.findall(head)]
    entries = []
    for part in _BETWEEN.split(_SOUND.sub("", head)):
        part = re.sub(r"^(?:and|&) ", "", unmarked(part.strip()))
        forms, notes = _forms(part, knows)
        defined = meaning or next((note for note in notes if _is_meaning(note)), "")
        asides += [f"({note})" for note in notes if note != defined]
        entries += [Written(form, defined) for form in forms]
    return Cell(entries, label, asides)


def _is_meaning(note: str) -> bool:
    return " " in note and not re.search(r"[+\d]", note)


def _forms(text: str, knows: Knows) -> tuple[list[str], list[str]]:
    """Return the entries in `busy/business` or `accident(ally)`, and its other brackets."""
    if len(text) > _LONGEST_HEAD:
        return [text], []
    forms: list[str] = []
    notes: list[str] = []
    for choice in re.split(r"/(?![^()]{0,200}\))", text):
        plain = _bare(_BRACKETS.sub("", choice))
        if forms and choice.lstrip().startswith(("-", "–")):
            plain = _with_ending(forms[0], plain, knows)
        forms.append(plain)
        for bracket in _BRACKETS.finditer(choice):
            longer = list(_longer_forms(choice, bracket, knows))
            forms += longer
            if not longer and not PART_OF_SPEECH.fullmatch(bracket[2]):
                notes.append(bracket[2])
    return [form for form in forms if form], notes


def _longer_forms(text: str, bracket: re.Match[str], knows: Knows) -> Iterator[str]:
    before = _BRACKETS.sub("", text[: bracket.start()]).strip()
    after = _BRACKETS.sub("", text[bracket.end() :])
    pieces = re.split(r" ?[,/] ?", bracket[2])
    if not all(re.fullmatch(r"[-–—]?[^\W\d]+-?", piece) for piece in pieces):
        return
    for piece in pieces:
        letters = piece.strip("-–—")
        if after[:1].isalpha():
            yield _bare(f"{before}{bracket[1]}{letters}{after}")
        elif before and (not bracket[1] or piece[0] in "-–—" or piece in _ENDINGS):
            yield _bare(_with_ending(_bare(before), letters, knows) + after)


def _with_ending(stem: str, ending: str, knows: Knows) -> str:
    """An ending may take the place of a last letter, as in `baby(ies)` and `write(ing)`."""
    ways = [stem + ending, stem[:-1] + ending, stem + stem[-1:] + ending, stem[:-2] + ending]
    return next((way for way in ways if knows(fold(way))), ways[0])


def _bare(text: str) -> str:
    text = text.strip(_WRAPPING).lstrip("-–— ")
    return text[1:-1] if re.fullmatch(r"['‘].*['’]", text) else text

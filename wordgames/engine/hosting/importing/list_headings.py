"""Which rows of a word list are headers or titles, and what a heading says of its column."""

import re
from collections.abc import Sequence
from itertools import pairwise

from wordgames.engine.core.text.words import fold
from wordgames.engine.hosting.importing.entry_text import is_run, is_sentence, split_meaning
from wordgames.engine.hosting.importing.sheets import Row, Sheet, has_letters, heading_key, unmarked
from wordgames.engine.hosting.importing.tables import Use, most

_WORDS = re.compile(
    r"(spelling|vocab(ulary)?|target|key|new|head|sight|challenge|bonus|tricky|english)?"
    r"words?(list|orphrase|/phrase)?\d*|spellings|spellinglist|vocab(ulary)?(list|terms?)?"
    r"|keyterms?|keyvocab(ulary)?"
)
# With no other heading beside them, these are more likely a list's first word.
_IN_A_TABLE = {
    Use.WORD: re.compile(r"terms?\d*|spelling|answer|front|english|entry|phrase|expression"),
    Use.MEANING: re.compile(
        r"\w*(definitions?|meanings?)\d*|def|clue|back|description|explanation|gloss|translation"
        r"|whatitmeans|synonyms?"
    ),
    Use.THEME: re.compile(
        r"themes?|topics?|category|unit|subject|group|week|lesson|list|set|tags?|deck|chapter"
    ),
    Use.SKIP: re.compile(
        r"notes?|remarks?|comments?|\w*examples?\w*|\w*sentences?|number|no|#|id|pos|partofspeech|(word)?(class|type)"
        r"|picture|image|audio|pronunciation|ipa|level|date|score|antonyms?|syllables|frequency"
        r"|rank|look|say|cover|write|check|(1st|2nd|3rd)?(try|attempt)\d*"
    ),
}
LANGUAGE = re.compile(
    r"spanish|espanol|french|francais|german|deutsch|italian|portuguese|polish|welsh|irish|dutch"
    r"|latin|chinese|mandarin|japanese|korean|arabic|russian|ukrainian|turkish|urdu|hindi"
)
_PERIOD = (
    "week|wk|unit|lesson|list|set|term|stage|chapter|topic|group|year|grade|level|day|module|part"
    "|tier|phase|section|test"
)
_LABEL = re.compile(
    rf"\b({_PERIOD})s?\.? ?#?\d|^({_PERIOD}) ([a-z]|one|two|three|four|five|six|seven|eight|nine"
    r"|ten|eleven|twelve)$|^(autumn|spring|summer|fall) (\d|term$)",
    re.I,
)
_NAMES_A_LIST = re.compile(
    r"\b(spellings|spelling (list|words|test)|word list|vocabulary|glossary)\b|week['’]s words",
    re.I,
)


def heading_use(cell: str) -> Use | None:
    """Return the use that a heading names, or None if it is no heading that is known."""
    key = heading_key(cell)
    if _WORDS.fullmatch(key):
        return Use.WORD
    if LANGUAGE.fullmatch(key):
        return Use.SKIP
    return next((use for use, known in _IN_A_TABLE.items() if known.fullmatch(key)), None)


def is_label(cell: str) -> bool:
    """Return whether a cell names a part of a list, as `Week 3` and `Set B` do."""
    return bool(_LABEL.search(unmarked(cell))) and len(cell.split()) <= 8


def is_one_word(cell: str) -> bool:
    return fold(unmarked(cell)).isalpha()


def header_places(sheet: Sheet) -> list[int]:
    """A list may well hold `word` or `theme`, so a doubtful header counts only above the words."""
    places: list[int] = []
    at_top = True
    for place, row in enumerate(sheet.rows):
        below = sheet.rows[place + 1 : place + 20]
        again = places and row.cells == sheet.rows[places[-1]].cells and not row.text.islower()
        is_entry = places and not at_top and row.text.islower()
        is_entry = is_entry and row.cells != sheet.rows[places[-1]].cells
        is_sure = not is_entry and _is_sure_header(row, below)
        if again or is_sure or (at_top and _is_likely_header(row, below)):
            places.append(place)
            at_top = at_top and not row.filled[1:]
        elif any(map(is_one_word, row.filled)) and not _is_opening(row, below, place):
            at_top = False
    return places


def title_lines(rows: Sequence[Row], *, at_top: bool) -> set[int]:
    """Return the lines that head a list or a part of it, such as `Week 3` or `## Animals`."""
    titles = {row.line for row in rows if not row.filled[1:] and _is_title(row.filled[0])}
    titles -= _defined_headings(rows, titles)
    titles |= _plain_titles([row for row in rows if row.line not in titles])
    if (
        at_top
        and rows[1:]
        and (_names_the_list(rows[0], rows[1]) or _stands_over(rows[0], rows[1:]))
    ):
        titles.add(rows[0].line)
    return titles


def _is_sure_header(row: Row, below: Sequence[Row]) -> bool:
    cells = row.filled
    if len(cells) < 2:
        return False
    uses = [Use.WORD if is_label(cell) else heading_use(cell) for cell in cells]
    known = [use for use in uses if use]
    if Use.WORD not in known or not all(map(has_letters, cells[1:])):
        return False
    if any(map(is_label, cells)):
        return sum(map(is_label, cells)) > 1 and len(known) == len(cells) and bool(below)
    return len(known) == len(cells) and (bool(below) or Use.THEME in known or Use.MEANING in known)


def _is_likely_header(row: Row, below: Sequence[Row]) -> bool:
    cells = row.filled
    named = any(_WORDS.fullmatch(heading_key(cell)) for cell in cells)
    if len(cells) == 1:
        return named
    if not below or (row.is_prose and row.text.islower()) or max(map(len, cells)) > 40:
        return False
    uses = [use for cell in cells if (use := heading_use(cell))]
    if any(map(is_label, cells)):
        return named
    if named or len(uses) > 1 or (Use.MEANING in uses and heading_use(cells[0]) is None):
        return True
    # Capitals above columns in lower case name those columns.
    under = [unmarked(cell) for each in below for cell in each.filled if has_letters(cell)]
    capitals = all(unmarked(cell)[:1].isupper() and len(cell.split()) < 4 for cell in cells)
    firsts = [unmarked(each.filled[0]) for each in below]
    lower = most(under, str.islower) and most(firsts, str.islower)
    return capitals and lower and len(below) > 1 and len(below[0].filled) > 1


def _is_opening(row: Row, below: Sequence[Row], place: int) -> bool:
    """Whether a row with a word in it may yet be a title above the header."""
    if not below or place > 3:
        return False
    set_apart = not row.filled[1:] and below[0].line > row.line + 1
    wider = len(below[0].filled) > len(row.filled)
    return set_apart or wider or not all(map(is_one_word, row.filled))


def _is_title(cell: str) -> bool:
    text = unmarked(cell)
    if re.match(r"#+ ", cell) or text.endswith(":"):
        return True
    head, colon, rest = text.partition(": ")
    if colon and re.fullmatch(r"name|date|class|teacher", head, re.I) and not rest.islower():
        return head.istitle() and len(rest.split()) < 4
    # `Week 1: river, meadow` holds words, and `term - 12 weeks of year 1` is an entry.
    head, *after = re.split(r" [-–—=] |: ", text, maxsplit=1)
    holds_words = any(
        re.search(r"[,;]", each) or (each.isalpha() and each.islower()) for each in after
    )
    return is_label(head) and not holds_words


def _defined_headings(rows: Sequence[Row], titles: set[int]) -> set[int]:
    """Find the headings of a glossary that has one for each entry, with its meaning below."""
    defined = {
        row.line
        for row, below in pairwise(rows)
        if row.text.startswith("#") and not is_label(row.text) and below.line not in titles
        if is_sentence(below.text) and not (is_run(below.text) or split_meaning(below.text))
    }
    return defined if len(defined) > 1 else set()


def _stands_over(first: Row, others: Sequence[Row]) -> bool:
    """Whether a first line with a capital is unlike the rest: narrower, or set apart."""
    text = unmarked(first.text)
    if first.filled[1:] or not others[1:] or not text[:1].isupper() or split_meaning(text):
        return False
    is_apart = others[0].line > first.line + 1 and others[1].line == others[0].line + 1
    is_narrow = all(row.filled[1:] for row in others)
    is_unlike = most([unmarked(row.filled[0]) for row in others], str.islower)
    return (is_apart and (is_narrow or is_unlike) and "," not in text) or (is_narrow and is_unlike)


def _names_the_list(first: Row, second: Row) -> bool:
    """`Spellings, week 3`, or `Our science vocabulary`."""
    if first.filled[1:]:
        labelled = any(map(is_label, first.filled)) and not any(map(is_label, second.filled))
        return labelled and sum(map(is_one_word, first.filled)) < 2 and ": " not in first.text
    head = re.split(r" [-–—=] |: ", unmarked(first.text))[0]
    return bool(_NAMES_A_LIST.search(head)) and (" " in head or head[0].isupper())


def _plain_titles(rows: Sequence[Row]) -> set[int]:
    """Find titles with no mark but capitals or bold type, each above a run in lower case."""
    found, apart = set(), set()
    for place, (row, below) in enumerate(pairwise(rows)):
        text, under = unmarked(row.text), unmarked(below.text)
        if row.filled[1:] or len(text.split()) > 4 or re.search(r"[:,.(]| [-–—=] ", text):
            continue
        bold = re.fullmatch(r"\*\*.+\*\*", row.text) and "**" not in below.text
        bulleted = under != below.text and text == row.text
        starts = place == 0 or rows[place - 1].line < row.line - 1
        short = len(unmarked(below.filled[0]).split(",")[0].split()) < 3
        # `1. Brave` above `2. clever` is an item of the same list.
        if text != row.text and under != below.text and _marker(row.text) == _marker(below.text):
            continue
        if not (short and text[:1].isupper()) or below.text.startswith(": "):
            continue
        if (under[:1].islower() and under.count(",") > 1) or (starts and (bold or bulleted)):
            found.add(row.line)
        elif starts and under[:1].islower():
            apart.add(row.line)
    return found | apart if len(found | apart) > 1 else found


def _marker(text: str) -> str:
    """Return what a line begins with, taking all numbers as one."""
    return "1" if text[:1].isdigit() else text[:2]

"""The tables of a word list, and what each of their columns holds."""

import re
from collections.abc import Sequence

from wordgames.engine.hosting.importing.entry_text import (
    PART_OF_SPEECH,
    is_run,
    is_sentence,
    split_meaning,
)
from wordgames.engine.hosting.importing.list_headings import (
    LANGUAGE,
    header_places,
    heading_use,
    is_label,
    is_one_word,
    title_lines,
)
from wordgames.engine.hosting.importing.sheets import Row, Sheet, has_letters, heading_key, unmarked
from wordgames.engine.hosting.importing.tables import Table, Use, cut, most, repeats

LIST_USES = (Use.WORD, Use.MEANING, Use.THEME, Use.SKIP)

_NOT_TEXT = re.compile(r"://|\.(png|jpe?g|gif|svg|mp3|wav)\b|^/.*/$|^\[sound:|\w\d|\d\w", re.I)
_NOTES = re.compile(r"Notes|Remarks|Comments")
_OTHER = "It is not words, meanings or themes."


def list_tables(sheet: Sheet) -> list[Table]:
    if sheet.is_punctuated:
        sheet = sheet._replace(rows=[r.whole() if _is_one_thing(r) else r for r in sheet.rows])
    blocks = cut(sheet, header_places(sheet))
    tables = []
    for header, rows in blocks:
        titles = title_lines(rows, at_top=header is None)
        if header is None and blocks[1:] and _is_preamble(rows):
            titles = {row.line for row in rows}
        body = [row for row in rows if row.line not in titles]
        if header is None and len(body) == 1 and _is_one_run(body[0], sheet):
            rows = [each for row in rows for each in (_upright(row) if row in body else [row])]
        tables.append(table := Table(sheet, header, rows, titles))
        _give_uses(table)
    return tables


def _is_one_thing(row: Row) -> bool:
    """Whether a line is a title or a definition, whose commas don't part cells."""
    if not row.is_prose and "; " not in row.typed:
        return False
    first = row.filled[0]
    split = split_meaning(first)
    is_defined = split and (split[1] or not is_run(row.typed))
    return bool(re.match(r"#+ |: ", first) or row.typed.endswith(":") or is_defined)


def _is_preamble(rows: Sequence[Row]) -> bool:
    """Whether the rows above a header are about the list, and not a list of their own."""
    firsts = [row.filled[0] for row in rows]
    return len(rows) < 3 or (len(rows) <= 15 and not most(firsts, _is_lower_case_word))


def _is_lower_case_word(cell: str) -> bool:
    return is_one_word(cell) and cell.islower()


def _is_one_run(row: Row, sheet: Sheet) -> bool:
    """Whether a lone row is a whole list, and not one entry with its meaning."""
    cells = [cell for cell in row.filled if has_letters(cell)]
    described = len(cells) in (2, 3) and is_sentence(cells[-1])
    paired = len(cells) == 2 and not sheet.is_punctuated and " " in cells[1]
    return not (described or paired or any(map(is_label, cells)))


def _upright(row: Row) -> list[Row]:
    return [Row(row.line, (cell,)) for cell in row.filled]


def _give_uses(table: Table) -> None:
    """Go by the headings that are known, and then by what the other columns hold."""
    unknown = []
    for column in table.columns:
        use = _named_use(table, column)
        if use is None:
            unknown.append(column)
        elif use is Use.SKIP:
            table.skip(column, _OTHER)
        else:
            table.uses[column] = use
    _settle_headings(table)
    is_named = bool(table.used_as(Use.WORD))
    for column in unknown:
        _guess_use(table, column, is_named=is_named)
    if not table.used_as(Use.WORD) and (left := [c for c in unknown if c in table.uses]):
        table.uses[left[0]] = Use.WORD


def _named_use(table: Table, column: int) -> Use | None:
    for setting, value in table.sheet.settings.items():
        if setting.endswith(" column") and value == str(column + 1):
            return Use.THEME if setting in ("tags column", "deck column") else Use.SKIP
    heading = table.heading(column)
    if not heading:
        return Use.SKIP if column and _NOTES.fullmatch(table.columns[column][0]) else None
    use = Use.WORD if is_label(heading) else heading_use(heading)
    # A lone heading may stand over the numbers of the words beside it.
    return None if use is Use.WORD and not most(table.columns[column], has_letters) else use


def _settle_headings(table: Table) -> None:
    """Settle the headings whose sense depends on the others."""
    keys = {column: heading_key(table.heading(column)) for column in table.columns}
    words = table.used_as(Use.WORD)
    for column in words:
        # Beside a column of words, a term is a part of the school year.
        if keys[column] == "term" and any(keys[other] != "term" for other in words):
            table.uses[column] = Use.THEME
    languages = [column for column, key in keys.items() if LANGUAGE.fullmatch(key)]
    if languages and not words:
        table.uses[languages.pop(0)] = Use.WORD
        if languages:
            table.question = "more than one language could be the words."
    if len(languages) == 1 and not table.used_as(Use.MEANING):
        table.uses[languages[0]] = Use.MEANING
    meanings = table.used_as(Use.MEANING)
    if len(meanings) > max(1, len(words)):
        best = [c for c in meanings if re.search("definition|meaning", keys[c])] or meanings[:1]
        for column in set(meanings) - set(best):
            table.skip(column, "Another column holds the meanings.")


def _guess_use(table: Table, column: int, *, is_named: bool) -> None:
    cells = [unmarked(cell) for cell in table.columns[column]]
    words = [each for each in table.used_as(Use.WORD) if each < column]
    if not most(cells, has_letters) and len(table.columns) > 1:
        table.skip(column, "It holds numbers or marks.")
    elif len(table.columns) == 1:
        table.uses[column] = Use.WORD
    elif most(cells, is_label):
        table.uses[column] = Use.THEME
    elif words and _are_parts_of_speech(table, cells):
        table.skip(column, "It holds parts of speech.")
    elif most(cells, lambda cell: _NOT_TEXT.search(cell) and not is_sentence(cell)):
        table.skip(column, _OTHER)
    elif is_named and table.heading(column):
        if most(cells, is_sentence) and not table.used_as(Use.MEANING):
            table.uses[column] = Use.MEANING
        else:
            table.skip(column, "Its heading is not one for words, meanings or themes.")
    elif not words:
        table.uses[column] = _leading_use(table, column, cells)
    elif use := _following_use(table, column, cells, words[-1]):
        table.uses[column] = use
    else:
        table.skip(column, "Another column holds the meanings.")


def _are_parts_of_speech(table: Table, cells: Sequence[str]) -> bool:
    """A list of grammar's own terms may hold a `noun` or two, so the column must be full."""
    parts = sum(bool(PART_OF_SPEECH.fullmatch(cell)) for cell in cells)
    return parts * 5 >= len(cells) * 4 and len(cells) * 2 > len(table.body)


def _leading_use(table: Table, column: int, cells: Sequence[str]) -> Use:
    """Return the use of a column that has no words to its left."""
    later = [each for other, each in table.columns.items() if other > column]
    is_long = most(cells, lambda c: is_sentence(c) and c.count(" ") > 1 and not split_meaning(c))
    if is_long and any(most(each, _could_be_a_term) for each in later):
        return Use.MEANING
    if not any(most(each, is_one_word) for each in later):
        return Use.WORD
    is_sparse = len(cells) * 2 <= len(table.body) and bool(table.body[0].cell(column))
    is_styled = all(cell[:1].isupper() for cell in cells) and most(later[0], str.islower)
    is_theme = (repeats(cells) and not repeats(later[0])) or is_sparse or is_styled
    return Use.THEME if is_theme and not table.heading(column) else Use.WORD


def _could_be_a_term(cell: str) -> bool:
    return has_letters(cell) and not (is_sentence(cell) or is_label(cell))


def _following_use(table: Table, column: int, cells: Sequence[str], word: int) -> Use | None:
    """Return the use of a column to the right of the words, or None to skip it."""
    is_full = len(cells) * 2 > len(table.body)
    if is_full and repeats(cells):
        return Use.THEME
    if any(word < each < column for each in table.used_as(Use.MEANING)):
        return _use_after_meanings(table, column, cells)
    is_second, is_prose = len(table.used_as(Use.WORD)) == 1, table.body[0].is_prose
    after_part = any(word < each < column for each in table.reasons)
    if table.sheet.settings or (after_part and not _are_numbers(table, column - 1)):
        return Use.MEANING
    if most(cells, is_sentence) and (is_second or not is_prose):
        return Use.MEANING
    is_numbered = most(table.columns[column], lambda cell: re.match(r"\d+[.)] ", cell))
    in_parts = (is_prose and table.titles) or any(
        most(table.columns[each], is_label) for each in table.used_as(Use.THEME)
    )
    if is_second and is_full and column == word + 1 and not (is_numbered or in_parts):
        return _second_use(table, column, cells)
    return Use.WORD


def _use_after_meanings(table: Table, column: int, cells: Sequence[str]) -> Use | None:
    if most(table.columns.get(column + 1, []), is_sentence) and not most(cells, is_sentence):
        return Use.WORD
    if table.sheet.is_punctuated and any(", " in row.typed for row in table.body):
        return Use.MEANING  # the rest of it, after a comma
    return None if most(cells, is_sentence) else Use.THEME


def _second_use(table: Table, column: int, cells: Sequence[str]) -> Use:
    """Return the use of a full column of short cells beside the words. It may be a guess."""
    is_last, is_prose = column == max(table.columns), table.body[0].is_prose
    are_terms = most([*cells, *table.columns[column - 1]], lambda cell: cell.count(" ") == 1)
    is_spaced = sum(" " in cell for cell in cells) * 2 >= len(cells)
    if is_spaced and not are_terms and (is_last or not is_prose):
        return Use.MEANING
    if table.header or len(table.body) < 2:
        return Use.WORD
    is_styled = most(table.columns[column - 1], str.islower) and all(map(str.istitle, cells))
    if is_styled and table.sheet.is_punctuated:
        return Use.THEME
    before_sentences = most(table.columns.get(column + 1, []), is_sentence) and not is_prose
    if before_sentences or (is_last and len(cells) == len(table.body)):
        table.question = f"column {column + 1} could be meanings, themes or more words."
        return Use.MEANING if before_sentences or not table.sheet.is_punctuated else Use.WORD
    return Use.WORD


def _are_numbers(table: Table, column: int) -> bool:
    return not most([unmarked(cell) for cell in table.columns.get(column, [])], has_letters)

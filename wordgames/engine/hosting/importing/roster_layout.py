"""The tables of a roster, and which of their columns hold the names."""

import re
from collections.abc import Sequence

from wordgames.engine.hosting.importing.sheets import Row, Sheet, has_letters, heading_key, unmarked
from wordgames.engine.hosting.importing.tables import Table, Use, cut, most, repeats

ROSTER_USES = (Use.NAME, Use.FIRST, Use.LAST, Use.ROLE, Use.ID, Use.SKIP)
PUPIL_ROLE = re.compile(r"students?|pupil|learner|attendee|presenter|participant|member", re.I)
ADULT_ROLE = re.compile(
    r"(co-?|head |class )?(teacher|organi[sz]er)|staff|owner|instructor|ta|(teaching )?assistant"
    r"|observer|designer|admin(istrator)?|tutor|parent|guardian|aide|(student|trainee) teacher"
    r"|test student",
    re.I,
)
# An address, the name of a group, or what a meeting's report adds.
BESIDE_A_NAME = re.compile(
    r"[<(]?\b[\w.+'-]{1,64}@\w[^\s>)]*[>)]?|^[^:@]{1,30}: "
    r"| ?\((guest|external|unverified|host|organi[sz]er|teacher|me)\)$",
    re.I,
)
# A title is looked for only this far above a header.
LONGEST_PREAMBLE = 15

_WHO = "(pupil|student|child|player|learner|member|participant|attendee|user)"
_WHOSE = f"{_WHO}?(legal|preferred)?"
_FIRST, _LAST = "(first|(first|given|fore|christian)names?)", "(last(name)?|surname|familyname)"
_HEADINGS = {
    Use.NAME: re.compile(
        rf"{_WHOSE}(full|display|nick|sortable)?names?\d*|nameof{_WHO}|{_WHO}s?|children"
        rf"|{_WHO}?({_LAST}[,/&]?{_FIRST}|{_FIRST}[,/&]?(and)?{_LAST})|nom|nombre"
    ),
    Use.FIRST: re.compile(rf"{_WHOSE}{_FIRST}\d*|prenom|vorname|knownas"),
    Use.LAST: re.compile(rf"{_WHOSE}{_LAST}\d*|nachname|apellidos?"),
    Use.ROLE: re.compile(r"(user|course|meeting)?(roles?|type)"),
    Use.ID: re.compile(rf"(sis)?{_WHO}?(id|idnumber|e?mail(address)?)|upn|adno|admissionn\w+"),
    Use.SKIP: re.compile(
        r"class|form|reg(group)?|year(group)?|grade|group|team|house|section|gender|sex|age|dob"
        r"|dateofbirth|no|#|number|notes?|teacher|homeroom|login|password|middle(names?)?"
    ),
}
_NAMES = (Use.NAME, Use.FIRST, Use.LAST)
_GROUPING = "year|grade|room|period|form|list|class|group|table|team|set|section|block"
_TITLE = re.compile(
    rf":$|^#+ |^({_GROUPING}) ?(\d|\w$)|^\d{{1,2}}[a-z]{{1,3}}$"
    r"|^(boys|girls|teachers|staff|students|pupils|classmates)$| (team|group|table)$"
    r"|\b(class|roster|register|homeroom|school|academy|attendance)\b"
    r"|\b(name|pupil|student|group|team)s? list\b|\bpage \d|^\d\. .*(participants|activities)$"
    r"|^(teacher|date|term|subject|printed|exported|generated)\b.*[:\d]",
    re.I,
)
_DETAIL = re.compile(r"\d|\S@\S|^(m|f|male|female|boy|girl|yes|no|y|n|x|present|absent)$", re.I)
_NUMBERED_NAME = re.compile(r"[^\W\d][^\d@]+ \d{1,2}")
_LOGIN = re.compile(r"[^\W\d]{3,}[._]?\d{1,3}")
_FAMILY = re.compile(r"mum|mom|dad|baby|child|adult|gran\w*", re.I)
_OTHER = "It holds no names."


def heading_use(cell: str) -> Use | None:
    """Return the use that a heading names, or None if it is no heading that is known."""
    key = heading_key(cell)
    if key == "username":
        return Use.ID
    return next((use for use, known in _HEADINGS.items() if known.fullmatch(key)), None)


def roster_tables(sheet: Sheet) -> list[Table]:
    blocks = cut(sheet, _header_places(sheet.rows))
    tables = []
    for header, rows in blocks:
        titles = {row.line for row in rows if _is_title(row)}
        if header is None and blocks[1:] and len(rows) <= LONGEST_PREAMBLE:
            titles = {row.line for row in rows}
        elif header is None and _is_opening_title(rows[0], rows[1:]):
            titles.add(rows[0].line)
        body = [row for row in rows if row.line not in titles]
        if header is None or not header.filled[1:]:
            rows = _untangled(sheet, rows, body, is_headed=header is not None)
        tables.append(table := Table(sheet, header, rows, titles))
        if header and header.filled[1:] and any(heading_use(c) in _NAMES for c in header.cells):
            _use_headings(table)
        else:
            _guess_uses(table)
    return tables


def _header_places(rows: Sequence[Row]) -> list[int]:
    places: list[int] = []
    at_top = True
    for place, row in enumerate(rows):
        again = bool(places) and row.cells == rows[places[-1]].cells
        if again or _is_header(row, rows[place + 1 : place + 40], at_top=at_top):
            places.append(place)
            at_top = not row.filled[1:] and at_top
        elif not _is_title(row) and not _is_opening_title(row, rows[place + 1 : place + 40]):
            at_top = False
    return places


def _is_header(row: Row, below: Sequence[Row], *, at_top: bool) -> bool:
    """`Student` and `Child` may be a role or a name, so alone they head only the top of a list."""
    uses = {column: use for column, cell in enumerate(row.cells) if (use := heading_use(cell))}
    names = [column for column, use in uses.items() if use in _NAMES]
    if not names:
        are_titles = all(_TITLE.search(cell) and ": " not in cell for cell in row.filled)
        is_known = at_top and len(uses) == len(row.filled)
        # Single words over columns of whole names are the names of groups.
        under = [cell for each in below for cell in each.filled]
        is_over = at_top and " " not in "".join(row.cells) and len(under) > len(row.filled)
        is_over = is_over and all(" " in unmarked(cell) and _is_name(cell) for cell in under)
        return bool(row.filled[1:] and below) and (are_titles or is_known or is_over)
    if any("name" in heading_key(row.cells[column]) for column in names):
        return True
    under = [each.cell(names[0]) for each in below if each.cells != row.cells]
    if most(under, _is_role) or (len(uses) == 1 and any(map(_is_role, under))):
        return False
    if row.is_prose and len(uses) < len(row.filled):
        return False
    is_role = _is_role(row.cells[names[0]]) and names[0] > 0 and len(uses) == 1
    return len(uses) > 1 or (at_top and not is_role)


def _is_role(cell: str) -> bool:
    return any(known.fullmatch(cell) for known in (PUPIL_ROLE, ADULT_ROLE, _FAMILY))


def _is_title(row: Row) -> bool:
    if row.filled[1:]:
        first = row.filled[0]
        return first.endswith(":") and bool(unmarked(first))
    return bool(_TITLE.search(row.filled[0].strip("*")) or _TITLE.search(unmarked(row.filled[0])))


def _is_opening_title(row: Row, others: Sequence[Row]) -> bool:
    """A first line is a title if it has a date or a code, or stands over a table."""
    if not others:
        return False
    first, firsts = unmarked(row.filled[0]), [unmarked(each.filled[0]) for each in others]
    if (
        row.is_prose
        and ": " not in first
        and _TITLE.search(first)
        and not any(map(_TITLE.search, firsts))
    ):
        return True
    is_coded = bool(re.search(r"\b\d", first)) and not _NUMBERED_NAME.fullmatch(first)
    if is_coded and "@" not in first and not any(re.search(r"\d", each) for each in firsts):
        return all(map(bool, firsts)) or not row.filled[1:]
    is_wide = len(others) > 1 and all(each.filled[2:] and not each.is_prose for each in others)
    return is_wide and not row.filled[1:]


def _untangled(sheet: Sheet, rows: list[Row], body: list[Row], *, is_headed: bool) -> list[Row]:
    """Give each name a row, where commas part the names or stand inside them."""
    widths = {len(row.filled) for row in body}
    pairs = [row for row in body if len(row.filled) == 2]
    mostly_pairs = len(pairs) * 3 >= len(body) * 2
    is_typed = sheet.is_punctuated and all(r.is_prose or not r.filled[1:] for r in body)
    if len(body) == 1 and not is_headed:
        is_run = not any(_DETAIL.search(unmarked(cell)) for cell in body[0].filled)
        is_run = is_run or (is_typed and all(map(_is_name, body[0].filled)))
    else:
        cells = [cell for row in body for cell in row.filled]
        is_long = (max(widths, default=0) > 2 and not mostly_pairs) or any(
            ": " in row.filled[0] for row in body
        )
        is_run = is_typed and is_long and all(map(_is_name, cells))
    is_last_first = is_typed and sheet.separator == "," and not is_run
    is_last_first = is_last_first and (mostly_pairs or widths <= {1, 2})
    is_last_first = is_last_first and most([r.filled[1] for r in pairs], _is_name)
    if is_last_first and most([row.text for row in pairs], _is_two_whole_names):
        is_run = True
    elif is_last_first and widths == {2} and _is_grouping([row.filled[1] for row in pairs]):
        return rows
    lines = {row.line for row in body}
    untangled = []
    for row in rows:
        if row.line in lines and is_run:
            names = (name for cell in row.filled for name in re.split(r"(?:^| )(?:and|&) ", cell))
            untangled += [Row(row.line, (name,)) for name in names if name]
        else:
            untangled.append(row.whole() if row.line in lines and is_last_first else row)
    return untangled


def _is_two_whole_names(text: str) -> bool:
    return all(" " in unmarked(name) for name in text.split(", "))


def _is_name(cell: str) -> bool:
    text = BESIDE_A_NAME.sub("", unmarked(cell)).strip()
    if _NUMBERED_NAME.fullmatch(text):
        return not _TITLE.search(text)
    is_role = PUPIL_ROLE.fullmatch(text) or ADULT_ROLE.fullmatch(text)
    return has_letters(text) and not _DETAIL.search(text) and not is_role


def _is_grouping(cells: Sequence[str]) -> bool:
    """Whether cells repeat more than the surnames of a class would."""
    return len(cells) > 3 and len(set(cells)) * 2 <= len(cells)


def _use_headings(table: Table) -> None:
    assert table.header is not None
    uses = {column: heading_use(cell) for column, cell in enumerate(table.header.cells)}
    keys = {column: heading_key(table.heading(column)).rstrip("0123456789") for column in uses}

    def merit(column: int) -> tuple[bool, int, bool]:
        cells = table.columns[column]
        return most(cells, _is_name), sum(map(_is_name, cells)), "preferred" in keys[column]

    def best(use: Use) -> list[int]:
        """Of rival headings one is taken, with its like in any blocks beside it."""
        found = [column for column in table.columns if uses.get(column) is use]
        taken = max(found, key=merit, default=None)
        return [column for column in found if taken is not None and keys[column] == keys[taken]]

    whole, first, last = map(best, _NAMES)
    if first and (last or not whole):
        table.uses = dict.fromkeys(first, Use.FIRST) | dict.fromkeys(last, Use.LAST)
    elif whole and last:
        # Beside a surname, a column headed just "Name" holds first names.
        table.uses = dict.fromkeys(whole, Use.FIRST) | dict.fromkeys(last, Use.LAST)
    else:
        table.uses = dict.fromkeys(whole or last, Use.NAME)
    for use in (Use.ROLE, Use.ID):
        table.uses |= dict.fromkeys(best(use), use)
    for column in set(table.columns) - set(table.uses):
        if most(table.columns[column], _is_role) and not table.used_as(Use.ROLE):
            table.uses[column] = Use.ROLE
        else:
            is_rival = uses.get(column) in _NAMES
            table.skip(
                column, "Another column holds the names." if is_rival else "It is not needed."
            )


def _guess_uses(table: Table) -> None:
    """Find the names in a table whose headings don't say where they are."""
    columns = table.columns
    named = [column for column, cells in columns.items() if most(cells, _is_name)]
    if table.header and table.header.filled[1:]:
        named = [column for column in named if heading_use(table.heading(column)) is not Use.SKIP]
        named = named or [c for c in columns if heading_use(table.heading(c)) is Use.ID][:1]
    logins = [column for column, cells in columns.items() if most(cells, _LOGIN.fullmatch)]
    for column, cells in columns.items():
        table.skip(column, _OTHER)
        if column not in named and len(columns) > 1 and most(cells, _is_role):
            table.uses[column] = Use.ROLE
    whole = [c for c in named if most(columns[c], lambda cell: " " in unmarked(cell))]
    whole = [column for column in whole if not repeats(columns[column])] or whole[:1]
    if logins and not whole and len(named) < 2 and logins[0] < min(named, default=logins[0] + 1):
        table.uses[logins[0]] = Use.NAME
        if named and not repeats(columns[named[0]]):
            table.question = f"column {logins[0] + 1} or column {named[0] + 1} could be the names."
    elif len(named) < 2:
        lettered = [c for c in columns if c not in table.uses and most(columns[c], has_letters)]
        table.uses |= dict.fromkeys((named or lettered or list(columns))[:1], Use.NAME)
    elif table.header and table.header.filled[1:]:
        table.uses |= dict.fromkeys(named, Use.NAME)
    elif whole and not _are_two_parts(table, named):
        table.uses |= dict.fromkeys(whole, Use.NAME)
        for column in set(named) - set(whole):
            table.skip(column, "Another column holds whole names.")
    else:
        _guess_parts(table, named)


def _are_two_parts(table: Table, named: Sequence[int]) -> bool:
    """Whether two columns are first names and surnames, though many have two words."""
    if len(named) != 2 or named[1] != named[0] + 1:
        return False
    firsts, lasts = (table.columns[column] for column in named)
    is_whole = sum(" " in unmarked(cell) for cell in firsts) * 5 >= len(firsts) * 4
    return not (is_whole or _is_grouping(firsts) or _is_grouping(lasts))


def _guess_parts(table: Table, named: list[int]) -> None:
    """Decide among columns of single names: first names and surnames, or several lists."""
    groups = [c for c in named[1:] if _is_grouping(table.columns[c])]
    groups += [column for column in named[2:] if repeats(table.columns[column])]
    for column in groups:
        table.skip(column, "It repeats, as the names of groups do.")
    named = [column for column in named if column not in groups]
    pairs = list(zip(named[::2], named[1::2], strict=False))
    is_paired = len(named) % 2 == 0 and all(
        last == first + 1 and len(table.columns[last]) * 3 > len(table.columns[first]) * 2
        for first, last in pairs
    )
    is_apart = all(first - 1 not in named for first, _ in pairs[1:])
    if is_paired and is_apart:
        for first, last in pairs:
            is_reversed = table.body[0].is_prose or (
                most(table.columns[first], str.isupper)
                and not most(table.columns[last], str.isupper)
            )
            table.uses[first], table.uses[last] = _NAMES[:0:-1] if is_reversed else _NAMES[1:]
        return
    table.uses |= dict.fromkeys(named, Use.NAME)
    is_even = len({len(table.columns[column]) for column in named}) == 1
    if is_even and not table.header and any(column + 1 in named for column in named):
        table.question = f"{len(named)} columns could hold names, and no header says which do."

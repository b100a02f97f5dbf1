"""The host's choice of columns, which overrules a layout's."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from wordgames.engine.core.errors import Mistake
from wordgames.engine.hosting.importing.sheets import heading_key
from wordgames.engine.hosting.importing.tables import Table, Use

# The uses whose cells become entries. The others only describe an entry.
ENTRY_USES = (Use.WORD, Use.NAME, Use.FIRST, Use.LAST)
MOST_CHOICES = 2000

Column = tuple[Table, int]
Keyed = tuple[str, Table, int]


def keyed_columns(tables: Sequence[Table]) -> Iterator[Keyed]:
    """Yield each filled column with its key: `3`, or `2.3` in the second of several tables."""
    filled = [table for table in tables if table.columns]
    for number, table in enumerate(filled, 1):
        for column in table.columns:
            yield f"{number}.{column + 1}" if filled[1:] else f"{column + 1}", table, column


def choose_columns(tables: Sequence[Table], choices: Sequence[str], uses: Sequence[Use]) -> None:
    """Apply choices such as `2`, `B`, `English` and `3=meaning`. Raises a Mistake.

    A column with no use named is read for entries, in place of those that the layout chose.
    """
    if len(choices) > MOST_CHOICES:
        raise Mistake(f"At most {MOST_CHOICES:,} columns can be chosen.")
    columns = list(keyed_columns(tables))
    picked, given = _read_choices(columns, choices, uses)
    for _, table, column in columns:
        is_entry = table.uses.get(column) in ENTRY_USES
        if (table, column) in picked:
            given.setdefault((table, column), table.uses[column] if is_entry else uses[0])
        elif picked and is_entry:
            given.setdefault((table, column), Use.SKIP)
    for (table, column), chosen in given.items():
        table.chosen, table.question = True, None
        if chosen is not Use.SKIP:
            table.uses[column] = chosen
        elif column in table.uses:
            table.skip(column, "It was not chosen.")


def _read_choices(
    columns: Sequence[Keyed], choices: Sequence[str], uses: Sequence[Use]
) -> tuple[set[Column], dict[Column, Use]]:
    """Return the columns that were only named, and those that were given a use."""
    named = _by_name(columns)
    picked: set[Column] = set()
    given: dict[Column, Use] = {}
    for choice in choices:
        name, equals, use = (part.strip().lower() for part in choice.partition("="))
        found = named.get(name) or named.get(heading_key(name))
        if not found:
            keys = ", ".join(key for key, _, _ in columns[:20]) or "none"
            raise Mistake(f"No column has that number or heading. The filled columns are {keys}.")
        if not equals:
            picked.update(found)
        elif use in uses:
            given.update(dict.fromkeys(found, Use(use)))
        else:
            raise Mistake(f"A column can be read as one of these: {', '.join(uses)}.")
    return picked, given


def _by_name(columns: Sequence[Keyed]) -> dict[str, list[Column]]:
    """Return the columns by all that names them. A heading wins over a letter."""
    places: dict[str, list[Column]] = {}
    headings: dict[str, list[Column]] = {}
    for key, table, column in columns:
        for name in {key, str(column + 1), ascii_lowercase[column : column + 1]} - {""}:
            places.setdefault(name, []).append((table, column))
        if (heading := heading_key(table.heading(column))) and not heading.isdigit():
            headings.setdefault(heading, []).append((table, column))
    return places | headings

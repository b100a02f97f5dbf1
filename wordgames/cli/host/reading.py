"""The options for reading a roster or a word list from a file, and printing its account."""

from collections.abc import Sequence
from typing import BinaryIO

import click

from wordgames.cli.options import together
from wordgames.cli.terminal.output import harmless, say, warn
from wordgames.engine.core.errors import Mistake
from wordgames.engine.hosting.importing.account import AccountView, check_settled
from wordgames.engine.hosting.importing.sheets import LARGEST_FILE
from wordgames.engine.hosting.importing.tables import Use

_COLUMN_HELP = "A column to read, by number, letter or heading. Add =USE for one of: {}."

list_options = together(
    click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="COLUMN",
        help=_COLUMN_HELP.format("word, meaning, theme, skip"),
    ),
    click.option("--dry-run", is_flag=True, help="Show what would be read, and save nothing."),
)
roster_options = together(
    click.option(
        "--file",
        type=click.File("rb"),
        help="A roster as text, CSV, xlsx, ods or docx; - for stdin.",
    ),
    click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="COLUMN",
        help=_COLUMN_HELP.format("name, first, last, role, id, skip"),
    ),
    click.option("--dry-run", is_flag=True, help="Show what would be read, and save nothing."),
)


def contents(file: BinaryIO) -> bytes:
    """Return a file's bytes, or enough of them to show that it is too large."""
    return file.read(LARGEST_FILE + 1)


def check_reading(account: AccountView, count: int, nouns: str) -> None:
    """Raise a Mistake if nothing was read, or if the columns must be chosen."""
    if question := account["question"]:
        read = [column for column in account["columns"] if column["use"] is not Use.SKIP][:4]
        guess = " ".join(f"--column {column['key']}={column['use']}" for column in read)
        raise Mistake(f"{question} Say what each column is, as in {guess}.")
    check_settled(account, count, nouns)


def say_account(account: AccountView, read: Sequence[str], *, err: bool = False) -> None:
    """Print what was read. What was left out or changed goes to standard error."""
    told = account["told"]
    for line in (told["summary"], f"  {', '.join(read)}", *told["columns"], *told["headings"]):
        say(harmless(line), err=err)
    warn([*told["left_out"], *account["notes"]])


def names_in(
    file: BinaryIO | None, columns: Sequence[str], *, dry_run: bool, as_json: bool = False
) -> list[str]:
    """Return the names in a roster's file, if one was given, after printing its account."""
    if file is None:
        if columns or dry_run:
            raise click.UsageError("--column and --dry-run go with --file.")
        return []
    from wordgames.engine.hosting.importing.rosters import read_roster

    names, account = read_roster(contents(file), columns)
    check_reading(account, len(names), "names")
    say_account(account, names, err=as_json)
    if dry_run:
        say("Nothing was saved.", err=as_json)
    return names

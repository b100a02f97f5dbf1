"""`wordgames export`."""

import sys
import time
from datetime import date
from pathlib import Path

import click

from wordgames.cli.context import open_group, open_store
from wordgames.cli.options import as_date, data_dir_option, group_option, json_option
from wordgames.cli.terminal.output import harmless, say, say_json, warn
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.wording import counted
from wordgames.engine.hosting.lessons.planning import find_lesson
from wordgames.engine.hosting.lessons.runs import every_run
from wordgames.engine.hosting.results.table import ResultsTable, as_csv
from wordgames.engine.records.disk.files import replace_file


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@group_option
@click.option("--from", "first", metavar="YYYY-MM-DD", callback=as_date, help="The first date.")
@click.option("--to", "last", metavar="YYYY-MM-DD", callback=as_date, help="The last date.")
@click.option("--lesson", metavar="TITLE", help="Only the latest run of this lesson.")
@click.option("--semicolons", is_flag=True, help="For an Excel that writes 1,5 rather than 1.5.")
@click.option("--replace", is_flag=True, help="Overwrite FILE if it exists.")
@json_option
@data_dir_option
def export(
    file: Path | None,
    group: str | None,
    first: date | None,
    last: date | None,
    lesson: str | None,
    semicolons: bool,
    replace: bool,
    as_json: bool,
) -> None:
    """Write each player's dailies and lessons as CSV, to FILE or standard output.

    Without --group, the players are this terminal's.

    \b
    wordgames export results.csv --group "Class 5B"
    """
    if file and as_json:
        raise click.UsageError("--json prints to standard output, so it takes no FILE.")
    if file and file.exists() and not replace:
        raise Mistake(f"{file} already exists. Choose another name, or add --replace.")
    store = open_store()
    found = open_group(store, group)
    results = ResultsTable(store, found, time.time())
    run = find_lesson(*every_run(store, found.id), text=lesson).id if lesson else None
    rows = results.rows(first, last, run)
    warn(results.warnings)
    if as_json:
        for row in rows:
            say_json(row)
        return
    data = as_csv(rows, ";" if semicolons else ",")
    if file:
        _save(file, data)
        say(f"Wrote {counted(len(rows), 'row')} to {harmless(str(file))}.")
    else:
        sys.stdout.buffer.write(data)


def _save(file: Path, data: bytes) -> None:
    """Write the file whole or not at all, so that a full disk can't cost last week's export."""
    try:
        if file.exists() and not file.is_file():
            file.write_bytes(data)  # a pipe or a device
        else:
            replace_file(file.resolve(), data)
    except OSError as error:
        raise Mistake(f"Can't write {file}: {error.strerror}.") from error

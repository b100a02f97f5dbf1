"""`wordgames export`."""

import sys
import time
from datetime import date
from pathlib import Path

import click

from wordgames.cli.context import open_group, open_store
from wordgames.cli.options import as_date, data_dir_option, group_option, json_option
from wordgames.cli.output import say, say_json, warn
from wordgames.engine.errors import Mistake
from wordgames.engine.hosting.register import Register, as_csv


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@group_option
@click.option("--from", "first", metavar="YYYY-MM-DD", callback=as_date, help="The first date.")
@click.option("--to", "last", metavar="YYYY-MM-DD", callback=as_date, help="The last date.")
@click.option("--semicolons", is_flag=True, help="For an Excel that writes 1,5 rather than 1.5.")
@click.option("--replace", is_flag=True, help="Overwrite FILE if it exists.")
@json_option
@data_dir_option
def export(
    file: Path | None,
    group: str | None,
    first: date | None,
    last: date | None,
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
    register = Register(store, open_group(store, group), time.time())
    rows = register.rows(first, last)
    warn(register.warnings)
    if as_json:
        for row in rows:
            say_json(row)
        return
    data = as_csv(rows, ";" if semicolons else ",")
    if file:
        file.write_bytes(data)
        say(f"Wrote {len(rows)} row{'s' * (len(rows) != 1)} to {file}.")
    else:
        sys.stdout.buffer.write(data)

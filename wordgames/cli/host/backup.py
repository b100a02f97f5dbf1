"""`wordgames backup`."""

import time
from datetime import date
from pathlib import Path

import click

from wordgames.cli.context import open_store
from wordgames.cli.options import data_dir_option
from wordgames.cli.terminal.output import harmless, say
from wordgames.engine.hosting.backup.writing import save_backup


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Overwrite FILE if it exists.")
@data_dir_option
def backup(file: Path | None, replace: bool) -> None:
    """Save every record in one zip file. The server can keep running.

    FILE may be a folder, and by default is this one. The backup holds players' names and the
    server's keys, so keep it private.

    \b
    wordgames backup
    wordgames backup class.zip --replace
    """
    path = file or Path()
    if path.is_dir():
        path /= f"wordgames-backup-{date.today()}.zip"
    count = save_backup(open_store(), path, time.time(), replace=replace)
    say(f"Saved {count} record files in {harmless(str(path))}.")

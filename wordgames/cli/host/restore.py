"""`wordgames restore`."""

import time
from datetime import datetime
from pathlib import Path

import click

from wordgames.cli.context import data_folder
from wordgames.cli.options import data_dir_option
from wordgames.cli.terminal.output import harmless, say, warn
from wordgames.engine.hosting.backup import reading, restoring


@click.command()
@click.argument("file", type=click.Path(exists=True, path_type=Path))
@click.option("--check", is_flag=True, help="Only check the file.")
@click.option("--replace", is_flag=True, help="Set aside the records that are here now.")
@data_dir_option
def restore(file: Path, check: bool, replace: bool) -> None:
    """Check a backup, and restore it. Stop the server first.

    FILE is the zip, or the folder that your browser unzipped it into.

    \b
    wordgames restore class.zip --check
    wordgames restore class.zip --replace
    """
    aside = None
    if check:
        backup = reading.check_backup(file)
    else:
        backup, aside = restoring.restore(file, data_folder(), time.time(), replace=replace)
    warn(f"{name} was already damaged when the backup was made." for name in backup.unreadable)
    warn(f"{name} is not a record, so it stays in the backup." for name in backup.foreign)
    what = f"{backup.files} record files from {datetime.fromtimestamp(backup.made):%Y-%m-%d %H:%M}"
    say(f"The backup can be restored: {what}." if check else f"Restored {what}.")
    if aside:
        say(f"The old records are in {harmless(str(aside))}. Delete that when you are sure.")

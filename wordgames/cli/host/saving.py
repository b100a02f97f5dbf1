"""Writing what a command makes to the host's own file."""

from pathlib import Path

import click

from wordgames.cli.options import together
from wordgames.cli.terminal.output import harmless, say
from wordgames.engine.core.errors import Mistake
from wordgames.engine.records.disk.files import replace_file

file_options = together(
    click.argument("file", type=click.Path(dir_okay=False, path_type=Path)),
    click.option("--replace", is_flag=True, help="Overwrite FILE if it exists."),
)


def save_file(file: Path, data: bytes, what: str, *, replace: bool) -> None:
    """Write the file whole or not at all, so that a full disk can't cost last week's."""
    check_free(file, replace=replace)
    try:
        if file.exists() and not file.is_file():
            file.write_bytes(data)  # a pipe or a device
        else:
            replace_file(file.resolve(), data)
    except OSError as error:
        raise Mistake(f"Can't write {file}: {error.strerror}.") from error
    say(harmless(f"Wrote {what} to {file}."))


def check_free(file: Path, *, replace: bool) -> None:
    if file.exists() and not replace:
        raise Mistake(f"{file} already exists. Choose another name, or add --replace.")

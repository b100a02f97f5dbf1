"""`wordgames play`. Each game has a subcommand of its own."""

import click

from wordgames.cli.games import game_commands
from wordgames.cli.lazy import LazyGroup
from wordgames.cli.options import data_dir_option


@click.group(cls=LazyGroup, modules=lambda: game_commands("play"))
@data_dir_option
def play() -> None:
    """Play today's puzzle, or another. A round that you leave is kept for later."""

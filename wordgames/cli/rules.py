"""`wordgames rules`."""

import click

from wordgames.cli.options import GAMES, data_dir_option
from wordgames.cli.output import say
from wordgames.cli.screens import screen_for


@click.command()
@click.argument("game", type=GAMES)
@data_dir_option
def rules(game: str) -> None:
    """Explain a game, with an example and tips."""
    say(screen_for(game).rules.rstrip())

"""`wordgames rules`."""

import click

from wordgames.cli.games import screen_for
from wordgames.cli.options import GAMES, data_dir_option
from wordgames.cli.terminal.output import say


@click.command()
@click.argument("game", type=GAMES)
@data_dir_option
def rules(game: str) -> None:
    """Explain a game, with an example and tips."""
    say(screen_for(game).rules.rstrip())

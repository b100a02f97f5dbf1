"""`wordgames play toy`."""

import click

from tests.toy.engine.games.toy.game import GAME
from wordgames.cli.options import level_choice
from wordgames.cli.play.starting import play_round, round_options
from wordgames.engine.play.rounds.starting import RoundRequest


@click.command()
@click.option("--allowance", type=level_choice(GAME), default=None)
@round_options
def toy(allowance, **options):
    """Guess a word from its first letter."""
    play_round(RoundRequest(GAME.name, allowance or ""), **options)

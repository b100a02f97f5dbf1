"""`wordgames play polyphonia`."""

from typing import Any

import click

from wordgames.cli.options import level_choice
from wordgames.cli.play.starting import play_round, round_options
from wordgames.engine.games.polyphonia.game import GAME
from wordgames.engine.play.rounds.starting import RoundRequest


@click.command()
@click.option("--difficulty", type=level_choice(GAME), help="By default, easy.")
@click.option("--start", "first", metavar="WORD", help="With --goal: your own puzzle.")
@click.option("--goal", metavar="WORD", help="The word to reach.")
@round_options
def polyphonia(difficulty: str | None, first: str | None, goal: str | None, **options: Any) -> None:
    """Get from one word to another by a short chain of links.

    \b
    wordgames play polyphonia --difficulty medium
    wordgames play polyphonia --start glacier --goal sing
    """
    if (first is None) != (goal is None):
        raise click.UsageError("--start and --goal go together.")
    words = () if first is None or goal is None else (first, goal)
    play_round(RoundRequest(GAME.name, difficulty or "", words=words), **options)

"""`wordgames play ladder`."""

from typing import Any

import click

from wordgames.cli.options import level_choice
from wordgames.cli.play.starting import play_round, round_options
from wordgames.engine.core.modes import BLITZ_SECONDS, ModeChoices
from wordgames.engine.games.ladder.game import GAME
from wordgames.engine.play.rounds.starting import RoundRequest


@click.command()
@click.option(
    "--tier", type=level_choice(GAME), help="A fresh seed from this tier. Implies --endless."
)
@click.option("--blitz", is_flag=True, help=f"Against the clock: {BLITZ_SECONDS} seconds.")
@click.option("--seconds", type=int, help="A blitz of another length.")
@click.option("--word", help="Your own seed word.")
@round_options
def ladder(
    tier: str | None, blitz: bool, seconds: int | None, word: str | None, **options: Any
) -> None:
    """Name synonyms of a seed word, and synonyms of those.

    \b
    wordgames play ladder
    wordgames play ladder --tier literary --blitz
    """
    words = () if word is None else (word,)
    choices = ModeChoices(blitz=blitz, seconds=seconds)
    play_round(RoundRequest(GAME.name, tier or "", words=words, choices=choices), **options)

"""`wordgames play trimtram`."""

from typing import Any

import click

from wordgames.cli.play.starting import play_round, round_options
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.games.trimtram.game import GAME
from wordgames.engine.play.rounds.starting import RoundRequest


@click.command()
@click.option("--hard", is_flag=True, help="Every unstruck tile in the hand must be played.")
@click.option("--word", help="Hide this word, for someone else to find.")
@click.option("--urn", metavar="LETTERS", help="With --word: its 15 tiles, in drawing order.")
@round_options
def trimtram(hard: bool, word: str | None, urn: str | None, **options: Any) -> None:
    """Find a five-letter word, paying for what you learn.

    \b
    wordgames play trimtram
    wordgames play trimtram --endless --hard
    """
    if urn is not None and word is None:
        raise click.UsageError("--urn needs --word.")
    words = () if word is None else (word,) if urn is None else (word, _tiles(urn), "ordered")
    play_round(RoundRequest(GAME.name, words=words, choices=ModeChoices(hard=hard)), **options)


def _tiles(urn: str) -> str:
    """Join the tiles, which may be typed with spaces or commas between them."""
    tiles = "".join(urn.replace(",", " ").split())
    if not tiles.isalpha():
        raise click.UsageError("--urn takes 15 letters.")
    return tiles

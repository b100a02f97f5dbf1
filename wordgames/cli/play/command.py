"""`wordgames play`."""

from datetime import date
from shlex import quote
from typing import Any

import click

from wordgames.cli.context import take_seat
from wordgames.cli.options import (
    DIFFICULTIES,
    TIERS,
    data_dir_option,
    date_option,
    json_option,
    player_options,
    together,
)
from wordgames.cli.play.loop import sit, sit_for_script
from wordgames.engine.core.modes import BLITZ_SECONDS, ModeChoices
from wordgames.engine.play.rounds.starting import RoundRequest, start

_round_options = together(
    date_option("A past date's puzzle, from the Archive."),
    click.option("--endless", is_flag=True, help="A fresh puzzle."),
    click.option("--code", help="The puzzle that someone sent you."),
    player_options,
    json_option,
    data_dir_option,
)


@click.group()
@data_dir_option
def play() -> None:
    """Play today's puzzle, or another. A round that you leave is kept for later."""


@play.command()
@click.option("--hard", is_flag=True, help="Every unstruck tile in the hand must be played.")
@click.option("--word", help="Hide this word, for someone else to find.")
@click.option("--urn", metavar="LETTERS", help="With --word: its 15 tiles, in drawing order.")
@_round_options
def trimtram(hard: bool, word: str | None, urn: str | None, **options: Any) -> None:
    """Find a five-letter word, paying for what you learn.

    \b
    wordgames play trimtram
    wordgames play trimtram --endless --hard
    """
    if urn is not None and word is None:
        raise click.UsageError("--urn needs --word.")
    words = () if word is None else (word,) if urn is None else (word, _tiles(urn), "ordered")
    _play(RoundRequest("trimtram", words=words, choices=ModeChoices(hard=hard)), **options)


@play.command()
@click.option("--difficulty", type=DIFFICULTIES, help="By default, easy.")
@click.option("--start", "first", metavar="WORD", help="With --goal: your own puzzle.")
@click.option("--goal", metavar="WORD", help="The word to reach.")
@_round_options
def polyphonia(difficulty: str | None, first: str | None, goal: str | None, **options: Any) -> None:
    """Get from one word to another by a short chain of links.

    \b
    wordgames play polyphonia --difficulty medium
    wordgames play polyphonia --start glacier --goal sing
    """
    if (first is None) != (goal is None):
        raise click.UsageError("--start and --goal go together.")
    words = () if first is None or goal is None else (first, goal)
    _play(RoundRequest("polyphonia", difficulty or "", words=words), **options)


@play.command()
@click.option("--tier", type=TIERS, help="A fresh seed from this tier. Implies --endless.")
@click.option("--blitz", is_flag=True, help=f"Against the clock: {BLITZ_SECONDS} seconds.")
@click.option("--seconds", type=int, help="A blitz of another length.")
@click.option("--word", help="Your own seed word.")
@_round_options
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
    _play(RoundRequest("ladder", tier or "", words=words, choices=choices), **options)


def _tiles(urn: str) -> str:
    """The tiles run together, though they may be typed with spaces or commas between."""
    tiles = "".join(urn.replace(",", " ").split())
    if not tiles.isalpha():
        raise click.UsageError("--urn takes 15 letters.")
    return tiles


def _play(
    request: RoundRequest,
    *,
    day: date | None,
    endless: bool,
    code: str | None,
    player: str | None,
    group: str | None,
    as_json: bool,
) -> None:
    seat = take_seat(player, group)
    view = start(seat, request._replace(day=day, endless=endless, code=code))
    if as_json:
        sit_for_script(seat, view)
    else:
        given = {"player": player, "group": group}
        sit(seat, view, "".join(f" --{name} {quote(its)}" for name, its in given.items() if its))

"""What the `play` commands of all the games share."""

from datetime import date
from shlex import quote

import click

from wordgames.cli.context import take_seat
from wordgames.cli.options import (
    age_option,
    data_dir_option,
    date_option,
    json_option,
    player_options,
    together,
)
from wordgames.cli.play.loop import play_for_person, play_for_script
from wordgames.engine.core.bands import ADULT_FROM, Band
from wordgames.engine.core.views import RoundView
from wordgames.engine.play.rounds.starting import RoundRequest, start
from wordgames.engine.play.seat import Seat

round_options = together(
    date_option("A past date's puzzle, from the Archive."),
    click.option("--endless", is_flag=True, help="A fresh puzzle."),
    click.option("--list", "list_name", metavar="NAME", help="Endless, on a word list's words."),
    click.option("--code", help="The puzzle that someone sent you."),
    click.option(
        "--again", is_flag=True, help="Play a finished puzzle again. It counts for nothing."
    ),
    age_option,
    player_options,
    json_option,
    data_dir_option,
)


def play_round(
    request: RoundRequest,
    *,
    day: date | None,
    endless: bool,
    list_name: str | None,
    code: str | None,
    again: bool,
    band: Band | None,
    player: str | None,
    group: str | None,
    as_json: bool,
) -> None:
    seat = take_seat(player, group).in_band(band)
    if list_name is not None:
        from wordgames.engine.hosting.wordlists.list_rounds import endless_words

        request = request._replace(among=endless_words(seat, list_name))
    view = start(seat, request._replace(day=day, endless=endless, code=code, again=again))
    play_opened(seat, view, band, player, group, as_json=as_json)


def play_opened(
    seat: Seat,
    view: RoundView,
    band: Band | None,
    player: str | None,
    group: str | None,
    *,
    as_json: bool,
) -> None:
    """Play a round that has been opened, given the options that chose its player."""
    if as_json:
        play_for_script(seat, view)
    else:
        given = {"age": band and str(band.top_age or ADULT_FROM), "player": player, "group": group}
        play_for_person(
            seat, view, "".join(f" --{name} {quote(its)}" for name, its in given.items() if its)
        )

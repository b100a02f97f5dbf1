"""`wordgames play practice`."""

import click

from wordgames.cli.context import take_seat
from wordgames.cli.options import age_option, data_dir_option, json_option, player_options
from wordgames.cli.play.starting import play_opened
from wordgames.cli.terminal.output import say, say_rows, warn
from wordgames.engine.core.bands import Band
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.games.practice.game import GAME
from wordgames.engine.hosting.wordlists.list_rounds import list_choices, start_on_list


@click.command()
@click.option("--list", "name", metavar="NAME", help="Yours, one that is shipped, or My words.")
@click.option("--test", is_flag=True, help="Each entry once, with the marks at the end.")
@age_option
@player_options
@json_option
@data_dir_option
def practice(
    name: str | None,
    test: bool,
    band: Band | None,
    player: str | None,
    group: str | None,
    as_json: bool,
) -> None:
    """Learn the words of a list. With no --list, show the lists and how far you have got.

    \b
    wordgames play practice --age 9
    wordgames play practice --list "Animals 8-9"
    wordgames play practice --list "My words"
    """
    seat = take_seat(player, group).in_band(band)
    if name is not None:
        view = start_on_list(seat, GAME, name, ModeChoices(test=test))
        play_opened(seat, view, band, player, group, as_json=as_json)
        return
    found = list_choices(seat, GAME)
    warn(found["warnings"])
    say_rows(found["lists"], ("name", "count", "met", "known", "due"), "", as_json=as_json)
    if not as_json:
        say('\nChoose one with --list "NAME". --age shows the lists for another age.')

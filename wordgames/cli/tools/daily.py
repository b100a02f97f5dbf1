"""`wordgames daily`."""

from datetime import date

import click

from wordgames.cli.context import each_day, open_calendar
from wordgames.cli.options import (
    age_option,
    data_dir_option,
    group_option,
    json_option,
    range_options,
)
from wordgames.cli.terminal.output import say_json, say_lines, table
from wordgames.cli.tools.listing import name_of, words_of
from wordgames.engine.core.bands import Band
from wordgames.engine.play.dailies.schedule import list_day


@click.command()
@range_options
@click.option("--seed", metavar="TEXT", help="List the private calendar that this text makes.")
@click.option("--reveal", is_flag=True, help="Show answers and routes.")
@click.option("--save", is_flag=True, help="Store the puzzles, to be played on their dates.")
@age_option
@group_option
@json_option
@data_dir_option
def daily(
    day: date | None,
    days: int,
    seed: str | None,
    reveal: bool,
    save: bool,
    band: Band | None,
    group: str | None,
    as_json: bool,
) -> None:
    """List the daily puzzles of a date or a range, with their pars.

    --save never replaces a puzzle that is already stored: that one is listed instead.

    \b
    wordgames daily --days 7
    wordgames daily --seed "room 12" --days 30 --save
    """
    calendar = open_calendar(group, band)
    rows = []
    for each in each_day(calendar.group, day, days, printing=as_json):
        for puzzle in list_day(calendar, each, seed=seed, reveal=reveal, save=save):
            if as_json:
                say_json(puzzle)
            else:
                rows.append(
                    [
                        puzzle["date"],
                        name_of(puzzle),
                        puzzle["par"],
                        words_of(puzzle["game"], puzzle),
                    ]
                )
    if rows:
        say_lines(table(["Date", "Puzzle", "Par", "Words"], rows))

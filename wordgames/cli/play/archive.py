"""`wordgames archive`."""

from datetime import date, timedelta

import click

from wordgames.cli.context import take_seat
from wordgames.cli.options import (
    age_option,
    data_dir_option,
    date_option,
    json_option,
    player_options,
)
from wordgames.cli.terminal.output import say, say_json, say_lines, table, warn
from wordgames.cli.tools.listing import name_of, words_of
from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import read_month
from wordgames.engine.core.errors import Mistake
from wordgames.engine.play.dailies.days import (
    ArchiveDay,
    DailyView,
    MonthDay,
    archive_day,
    archive_month,
)
from wordgames.engine.play.seat import Seat

_RECENT_DAYS = 14


@click.command()
@date_option("Show this date's puzzles, with their solutions once they are published.")
@click.option("--month", metavar="YYYY-MM", help="List this month, not the last two weeks.")
@age_option
@player_options
@json_option
@data_dir_option
def archive(
    day: date | None,
    month: str | None,
    band: Band | None,
    player: str | None,
    group: str | None,
    as_json: bool,
) -> None:
    """Look back over past days, and see their solutions.

    A date's solutions are published at 12:00 UTC on the next day.

    \b
    wordgames archive
    wordgames archive --date 2026-03-14
    """
    if day and month:
        raise click.UsageError("Choose --date or --month, not both.")
    seat = take_seat(player, group).in_band(band)
    if day:
        _show_day(archive_day(seat, day), as_json=as_json)
        return
    days = _days(seat, month)
    if as_json:
        for listed in days:
            say_json(listed)
        return
    rows = ([d["date"], "; ".join(map(_round, d["rounds"])) or "not played"] for d in days)
    say_lines(table(["Date", "Your rounds"], rows))
    say("\nPlay one:       wordgames play GAME --date YYYY-MM-DD")
    say("See solutions:  wordgames archive --date YYYY-MM-DD")


def _days(seat: Seat, month: str | None) -> list[MonthDay]:
    ends = (seat.today() - timedelta(days=_RECENT_DAYS), seat.today())
    names = [month] if month else sorted({f"{end:%Y-%m}" for end in ends})
    months = [archive_month(seat, read_month(name)) for name in names]
    warn([warning for found in months for warning in found["warnings"]])
    days = [day for found in months for day in found["days"]]
    if not days:
        raise Mistake("That month hasn't come yet.")
    return days if month else days[-_RECENT_DAYS:]


def _show_day(found: ArchiveDay, *, as_json: bool) -> None:
    if as_json:
        for puzzle in found["puzzles"]:
            say_json({"date": found["date"], **puzzle})
        return
    solutions = [puzzle["solution"] or {} for puzzle in found["puzzles"]]
    rows = (
        [name_of(puzzle), _outcome(puzzle), solution.get("par"), words_of(puzzle["game"], solution)]
        for puzzle, solution in zip(found["puzzles"], solutions, strict=True)
    )
    say_lines(table([found["date"], "You", "Par", "Solution"], rows))
    if not found["published"]:
        say("\nThe solutions are published at 12:00 UTC on the next day.")


def _round(puzzle: DailyView) -> str:
    return f"{name_of(puzzle)}: {_outcome(puzzle)}"


def _outcome(puzzle: DailyView) -> str:
    if puzzle["secured"]:
        return f"{puzzle['score']}{' so far' if puzzle['status'] == 'playing' else ''}"
    return {"new": "not played", "playing": "in play"}.get(puzzle["status"], "unsolved")

"""`wordgames solve`. Each game's own solver is a subcommand in a module of its own."""

from collections import Counter
from datetime import date

import click
from click.core import ParameterSource

from wordgames.cli.games import game_commands
from wordgames.cli.lazy import LazyGroup
from wordgames.cli.options import (
    age_option,
    data_dir_option,
    group_option,
    json_option,
    range_options,
)
from wordgames.engine.core.bands import Band
from wordgames.engine.games import daily_games


@click.group(
    cls=LazyGroup,
    modules=lambda: game_commands("solve", (game.name for game in daily_games())),
    invoke_without_command=True,
)
@range_options
@click.option("--reveal", is_flag=True, help="Show answers and routes.")
@age_option
@group_option
@json_option
@data_dir_option
@click.pass_context
def solve(
    ctx: click.Context,
    day: date | None,
    days: int,
    reveal: bool,
    band: Band | None,
    group: str | None,
    as_json: bool,
) -> None:
    """Check the daily puzzles' pars, or solve a puzzle of your own.

    With no game, solves each of today's puzzles afresh, plays the solution through the rules, and
    exits with 1 if a par is wrong.

    \b
    wordgames solve --days 30
    wordgames solve GAME --help
    """
    if ctx.invoked_subcommand is None:
        ctx.exit(_check(day, days, reveal=reveal, band=band, group=group, as_json=as_json))
    if any(ctx.get_parameter_source(name) is ParameterSource.COMMANDLINE for name in ctx.params):
        raise click.UsageError("A game's solver takes its own options, after the game's name.")


def _check(
    first: date | None,
    days: int,
    *,
    reveal: bool,
    band: Band | None,
    group: str | None,
    as_json: bool,
) -> int:
    # Imported here because the games' own solvers need no records.
    from wordgames.cli.context import each_day, open_calendar
    from wordgames.cli.terminal.output import say, say_json, say_lines, table
    from wordgames.cli.tools.listing import name_of, words_of
    from wordgames.engine.play.dailies.par_checks import Finding
    from wordgames.engine.play.dailies.schedule import check_day

    calendar = open_calendar(group, band)
    findings: Counter[str] = Counter()
    rows = []
    for day in each_day(calendar.group, first, days, printing=as_json):
        for check in check_day(calendar, day, reveal=reveal):
            findings[check["check"]] += 1
            if as_json:
                say_json(check)
            elif days <= 31 or reveal or check["check"] != Finding.OK:
                verdict = ": ".join(filter(None, [check["check"], check["problem"]]))
                rows.append(
                    [
                        check["date"],
                        name_of(check),
                        check["par"],
                        verdict,
                        words_of(check["game"], check),
                    ]
                )
    if rows:
        say_lines([*table(["Date", "Puzzle", "Par", "Check", "Words"], rows), ""])
    if not as_json:
        counts = ", ".join(f"{count} {finding}" for finding, count in sorted(findings.items()))
        say(f"{findings.total()} puzzles checked: {counts}.")
    return 1 if findings[Finding.MISMATCH] else 0

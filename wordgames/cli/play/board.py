"""`wordgames board`."""

from collections.abc import Sequence

import click

from wordgames.cli.context import take_seat
from wordgames.cli.games import screen_for
from wordgames.cli.options import GAMES, age_option, data_dir_option, json_option, player_options
from wordgames.cli.terminal.output import say, say_json, say_lines, table
from wordgames.engine.core.bands import Band
from wordgames.engine.core.views import Details
from wordgames.engine.games import game_named
from wordgames.engine.play.standings.boards import (
    AllTimeBoard,
    BoardScope,
    TierBoard,
    TodaysBoard,
    all_time_board,
    tier_boards,
    todays_board,
)

Board = TodaysBoard | TierBoard | AllTimeBoard


@click.command()
@click.argument("game", type=GAMES)
@age_option
@player_options
@json_option
@data_dir_option
def board(
    game: str, band: Band | None, player: str | None, group: str | None, as_json: bool
) -> None:
    """Show today's players, the all-time table, and any boards of best rounds.

    Today's players are hidden until your own round has ended.
    """
    seat, rules = take_seat(player, group).in_band(band), game_named(game)
    scope = BoardScope.of(seat)
    if scope.hidden and not as_json:
        say("Your host has hidden the rankings.")
        return
    boards: dict[str, Board] = {
        f"Today, {slot.level}" if slot.level else "Today": todays_board(scope, rules, slot.level)
        for slot in seat.calendar().slots()
        if slot.game == game
    }
    boards["All time, to yesterday"] = all_time_board(scope, rules)
    if rules.has_level_boards:
        for tier in tier_boards(scope, rules)["boards"]:
            boards[f"Best {tier['tier']} {'blitzes' if tier['blitz'] else 'rounds'}"] = tier
    for title, found in boards.items():
        if as_json:
            say_json({"board": title, **found})
        elif found["bands"] or "locked" in found:
            say_lines([click.style(title, bold=True, underline=True), *_lines(game, found), ""])


def _lines(game: str, found: Board) -> list[str]:
    if found.get("locked"):
        return ["Finish your own round to see who has played."]
    lines = []
    for band in found["bands"]:
        if len(found["bands"]) > 1 or band["band"] is not Band.ADULT:
            lines.append(click.style(band["label"], dim=True))
        lines += _table(game, band["rows"], against_par=bool(found.get("against_par")))
    return lines


def _table(game: str, rows: Sequence[Details], *, against_par: bool) -> list[str]:
    known = ("rank", "name", "score", *screen_for(game).board_columns, "date", "played", "mean")
    columns = [column for column in known if column in rows[0]]
    if "played" in columns:
        columns.insert(2, "solved")
    titles = {"mean": "Mean over par"} if against_par else {}
    cells = ([_cell(row, column) for column in columns] for row in rows)
    return table([titles.get(column, column.title()) for column in columns], cells)


def _cell(row: Details, column: str) -> object:
    if column == "name" and row["you"]:
        return f"{row['name']} (you)"
    if column == "score" and not row["solved"]:
        return "unsolved"
    value = row[column]
    return "/".join(map(str, value)) if isinstance(value, list) else value

"""The Grimoire: a player's record book, worked out from their rounds."""

from collections.abc import Sequence
from typing import TypedDict

from wordgames.engine.core.career import Career, Played
from wordgames.engine.core.events import StopReason
from wordgames.engine.core.game import AnyGame
from wordgames.engine.play.seat import Seat
from wordgames.engine.play.standings.streaks import Streak, streak_of
from wordgames.engine.records.results import Result, history
from wordgames.engine.records.rounds import Origin


class Bar(TypedDict):
    label: str
    count: int


class ChartView(TypedDict):
    title: str
    bars: list[Bar]


class BadgeView(TypedDict):
    name: str
    description: str
    earned: bool


class Chapter(TypedDict):
    """A player's record in one game."""

    game: str
    title: str
    played: int
    won: int
    win_rate: float | None
    streak: Streak
    best: int | None
    mean: float | None
    charts: list[ChartView]
    badges: list[BadgeView]


class Grimoire(TypedDict):
    games: list[Chapter]
    warnings: list[str]  # a sentence for each record file that had to be left out


def grimoire(seat: Seat, games: Sequence[AnyGame], *, whole: bool = False) -> Grimoire:
    """Return a chapter for each game.

    Unless it is to be `whole`, a game on lists has none until it has been played, so that a
    program written for the daily games meets no other.
    """
    results, damaged = history(seat.store, seat.player, seat.clock())
    results = [result for result in results if not result.is_held_test(seat.group.live_run)]
    chapters = ((game, _chapter(seat, game, results)) for game in games)
    return {
        "games": [each for game, each in chapters if whole or each["played"] or not game.on_lists],
        "warnings": [str(damage) for damage in damaged],
    }


def is_newcomer(seat: Seat, game_name: str) -> bool:
    """Return whether the player has yet to make a move in this game."""
    results = history(seat.store, seat.player, seat.clock()).results
    return not any(result.game == game_name and result.turn for result in results)


def _chapter(seat: Seat, game: AnyGame, results: Sequence[Result]) -> Chapter:
    again, closed = Origin.AGAIN.value, StopReason.CLOSED.value  # An enum is slow to look up.
    counted = [r for r in results if r.game == game.name and r.origin != again]
    # A round that a host cut short was neither won nor lost.
    ended = [r for r in counted if r.ended and r.stopped != closed]
    scores = [result.score for result in ended if result.solved]
    streak = streak_of(counted, seat, seat.today())
    career = Career([Played(r.level, r.score, r.solved, r.facts) for r in ended], streak["best"])
    return {
        "game": game.name,
        "title": game.title,
        "played": len(ended),
        "won": len(scores),
        "win_rate": len(scores) / len(ended) if ended else None,
        "streak": streak,
        "best": (min if game.lower_is_better else max)(scores, default=None),
        "mean": round(sum(scores) / len(scores), 1) if scores else None,
        "charts": [
            {"title": title, "bars": [{"label": label, "count": count} for label, count in bars]}
            for title, bars in game.charts(career)
        ],
        "badges": [
            {"name": name, "description": description, "earned": earned(career)}
            for name, description, earned in game.badges()
        ],
    }

"""A player's ended rounds of one game, from which the game works out its charts and badges."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

F = TypeVar("F")  # a game's facts: a TypedDict of numbers about one round


class Played(NamedTuple, Generic[F]):
    level: str
    score: int
    solved: bool
    facts: F


class Career(NamedTuple, Generic[F]):
    rounds: Sequence[Played[F]]  # oldest first
    best_streak: int

    @property
    def won(self) -> list[Played[F]]:
        return [played for played in self.rounds if played.solved]


class Badge(NamedTuple, Generic[F]):
    name: str
    description: str
    earned: Callable[[Career[F]], bool]


class Chart(NamedTuple):
    title: str
    bars: Sequence[tuple[str, int]]


def streak_badge(name: str, description: str, days: int) -> Badge[F]:
    """Return a badge that is earned by a streak of this many days."""
    return Badge(name, description, lambda career: career.best_streak >= days)


def wins(
    count: int, test: Callable[[Played[F]], object] = lambda _: True
) -> Callable[[Career[F]], bool]:
    """Return the test of a badge that is earned by this many wins that pass `test`."""

    def earned(career: Career[F]) -> bool:
        passing = (played for played in career.rounds if played.solved and test(played))
        return len(list(islice(passing, count))) == count

    return earned

"""A player's standing on each entry, read from their summaries without folding any old round."""

from collections.abc import Iterable
from datetime import tzinfo
from functools import cache
from typing import Any

from wordgames.engine.core.learning.lists import Learner
from wordgames.engine.core.learning.outcomes import EntryStanding, standings_from
from wordgames.engine.core.setter import Puzzle
from wordgames.engine.core.text.terms import Term
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.results import Result, history
from wordgames.engine.records.rounds import load_round


def standings_in(results: Iterable[Result], zone: tzinfo | None) -> dict[Term, EntryStanding]:
    return standings_from(((r.id, outcome) for r in results for outcome in r.words), zone)


def own_results(seat: Seat) -> list[Result]:
    """Return the player's results, less any test whose marks their host is holding."""
    results = history(seat.store, seat.player, seat.clock()).results
    return [result for result in results if not result.is_held_test(seat.group.live_run)]


def learner_of(seat: Seat, results: Iterable[Result]) -> Learner[Any]:
    @cache
    def puzzle_of(round_id: str) -> Puzzle:
        return load_round(seat.store, seat.player, round_id).round.puzzle

    return Learner(standings_in(results, seat.zone), seat.today(), seat.zone, puzzle_of)

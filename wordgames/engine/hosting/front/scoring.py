"""The teams' tally: adding a move to it, and evening it out when a puzzle ends."""

from msgspec.structs import replace

from wordgames.engine.core.game import TeamTurn
from wordgames.engine.records.front.matches import Tally


def tallied(tally: Tally, turn: TeamTurn, *, solves: bool = False) -> Tally:
    """Return the tally after a move by the team that is up."""

    def with_more(counts: tuple[int, ...], more: int) -> tuple[int, ...]:
        counts = counts or (0,) * len(tally.scores)
        return tuple(count + more * (team == tally.up) for team, count in enumerate(counts))

    return Tally(
        scores=with_more(tally.scores, turn.points),
        up=(tally.up + turn.passes) % len(tally.scores),
        scorer=tally.up if turn.points else None,
        gain=turn.points,
        turns=with_more(tally.turns, turn.passes),
        earned=with_more(tally.earned, 0 if solves else turn.points),
    )


def evened(tally: Tally) -> Tally:
    """Return the tally with points for each team that the puzzle's end left a turn short.

    It gets its own average for a turn, or the room's if it had none. The points for solving are
    left out of that, since a puzzle is solved only once.
    """

    def owed(turns: int, earned: int) -> int:
        if turns == max(tally.turns):
            return 0
        average = earned / turns if turns else sum(tally.earned) / sum(tally.turns)
        return max(0, int(average + 0.5))

    made_up = tuple(map(owed, tally.turns, tally.earned))
    scores = tuple(score + more for score, more in zip(tally.scores, made_up, strict=True))
    return replace(tally, scores=scores, made_up=made_up)


def is_sound(tally: Tally, teams: int) -> bool:
    """Return whether a stored tally is of this many teams."""
    parts = {len(part) for part in (tally.turns, tally.earned, tally.made_up)}
    return 0 <= tally.up < len(tally.scores) == teams and parts <= {0, teams}

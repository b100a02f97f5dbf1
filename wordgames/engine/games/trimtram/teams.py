"""TrimTram for teams that take turns."""

from wordgames.engine.core.game import TeamTurn
from wordgames.engine.core.views import Status
from wordgames.engine.games.trimtram.clues.knowledge import knowledge
from wordgames.engine.games.trimtram.state import (
    Guessed,
    Struck,
    TrimTramEvent,
    TrimTramState,
    Unstruck,
)

LETTER_POINTS = 2
SOLVING_POINTS = 10
SCORING = (
    f"Draw, take a hint or guess. A wrong guess scores {LETTER_POINTS} for each new letter in "
    f"its place. The answer scores {SOLVING_POINTS} and the points that are left."
)


def team_turn(before: TrimTramState, event: TrimTramEvent, after: TrimTramState) -> TeamTurn:
    if after.status is Status.WON:
        return TeamTurn(SOLVING_POINTS + after.points)
    if isinstance(event, Guessed):
        return TeamTurn(LETTER_POINTS * len(_placed(after) - _placed(before)))
    return TeamTurn(0, passes=not isinstance(event, Struck | Unstruck))


def _placed(state: TrimTramState) -> set[int]:
    """Return the places, counted from 1, whose letters a guess or a hint has shown."""
    return {place for place, letter in enumerate(knowledge(state.clues).places, 1) if letter}

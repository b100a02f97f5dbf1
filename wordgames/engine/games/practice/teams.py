"""Practice for teams that take turns."""

from wordgames.engine.core.game import TeamTurn
from wordgames.engine.games.practice.puzzle import Step
from wordgames.engine.games.practice.state import (
    Chose,
    PracticeEvent,
    PracticeState,
    Skipped,
    Spelt,
)

RIGHT_POINTS = 10
HELPED_POINTS = 5
SCORING = (
    f"A right answer scores {RIGHT_POINTS}, or {HELPED_POINTS} after a miss or a drawn letter. "
    "A miss passes the word to the next team."
)


def team_turn(before: PracticeState, event: PracticeEvent, after: PracticeState) -> TeamTurn:
    """Meeting a word and copying it are for the whole room, and use up nobody's turn."""
    if before.task.step in (Step.MEET, Step.COPY):
        return TeamTurn(0, passes=False)
    if isinstance(event, Chose | Spelt) and event.word == before.entry.word:
        return TeamTurn(HELPED_POINTS if before.wrong or before.drawn else RIGHT_POINTS)
    return TeamTurn(0, passes=isinstance(event, Chose | Spelt | Skipped))

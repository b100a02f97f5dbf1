"""Polyphonia for teams that take turns."""

from wordgames.engine.core.game import TeamTurn
from wordgames.engine.games.polyphonia.state import Linked, PolyphoniaEvent, PolyphoniaState

LINK_POINTS = 5
GOAL_POINTS = 20
SCORING_LINKS = 10  # or wandering would pay better than arriving
SCORING = (
    f"Each of the first {SCORING_LINKS} links scores {LINK_POINTS}, and reaching the goal "
    f"scores {GOAL_POINTS}. A hinted word scores nothing."
)


def team_turn(before: PolyphoniaState, event: PolyphoniaEvent, after: PolyphoniaState) -> TeamTurn:
    """Only a link ends a turn, so a team may first move to another star or take a hint."""
    if not isinstance(event, Linked):
        return TeamTurn(0, passes=False)
    if len(after.offers) < len(before.offers):
        return TeamTurn(0)
    if event.won:
        return TeamTurn(GOAL_POINTS)
    return TeamTurn(LINK_POINTS if len(after.stars) + after.undos <= SCORING_LINKS else 0)

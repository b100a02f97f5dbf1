"""A group's match at the front. Only the latest is kept, and it names no player."""

from pathlib import Path

from wordgames.engine.records.disk.tables import Stored, Table
from wordgames.engine.records.groups import group_folder
from wordgames.engine.records.lessons import StoredStep
from wordgames.engine.records.store import Store


class Tally(Stored, frozen=True):
    """How the teams stand. A team is known by its place in the match's list."""

    scores: tuple[int, ...]
    up: int = 0  # whose turn it is
    scorer: int | None = None  # who scored by the last move
    gain: int = 0
    # The rest are of the puzzle on the board, and are empty until its first move.
    turns: tuple[int, ...] = ()
    earned: tuple[int, ...] = ()  # apart from the points for solving it
    made_up: tuple[int, ...] = ()  # at its end, for a turn that the team didn't get


class StoredMatch(Stored, frozen=True):
    title: str
    teams: tuple[str, ...]
    steps: tuple[StoredStep, ...]
    notes: tuple[str, ...]
    place: int  # of the step that is on the board
    round_id: str
    salt: str
    events: list[object]
    tally: Tally
    before: Tally | None  # as it was before the last move, while that can be taken back


MATCH = Table("match", StoredMatch)


def match_file(store: Store, group_id: str) -> Path:
    return group_folder(store, group_id) / "front.json"

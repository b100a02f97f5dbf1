"""The parts of a view that every game has. A view is what a player may see, shaped as JSON."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NotRequired, TypedDict, TypeVar, cast

from wordgames.engine.core.bands import Band
from wordgames.engine.core.events import StopReason
from wordgames.engine.core.text.words import Word

# A TypedDict of one game's own, as shared code sees it: fields to pass on, and not to read.
Details = Mapping[str, object]

V = TypeVar("V", bound=Details)


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    OVER = "over"  # for a game that is scored, not won


class GameView(TypedDict):
    """What a game shows of a state. Each game extends it."""

    last: str | None  # a sentence on the last move


class PlayView(GameView):
    """A game's view, with how the round stands."""

    game: str
    status: Status
    score: int
    turn: int
    stopped: StopReason | None


class AppealNews(TypedDict):
    """How one of a player's appeals stands."""

    game: str
    a: Word
    b: Word
    status: str
    message: str


class RoundView(PlayView):
    """A stored round, as the fronts get it."""

    id: str
    title: str
    heading: str
    level: str
    band: Band
    origin: str
    date: str
    in_lesson: bool  # true of a lesson's replay too
    homework: str | None  # the id of the homework or missed lesson that it is part of
    can_switch_modes: bool
    refused: str | None
    remark: str | None
    can_appeal: list[Word]
    appeals: list[AppealNews]
    block_note: str | None  # what a host's blocked words have changed in this view
    share: NotRequired[str]  # once it has ended
    held: NotRequired[bool]  # once it has ended
    code: NotRequired[str]  # once it has ended, unless the host is holding the solution


class Review(TypedDict):
    """What there is to learn from an ended round. Each game extends it."""

    summary: str


class BandInfo(TypedDict):
    band: Band
    label: str
    levels: tuple[str, ...]  # the levels that a game has in this band


class GameInfo(TypedDict):
    """A game's descriptor, for the pages. `Game` explains each field."""

    name: str
    title: str
    short_title: str
    pitch: str
    on_lists: bool
    levels: tuple[str, ...]
    bands: list[BandInfo]
    level_name: str
    level_plural: str
    level_follows_words: bool
    daily_per_level: bool
    has_level_boards: bool
    lower_is_better: bool
    modes: tuple[str, ...]
    par_name: str
    word_labels: tuple[str, ...]


def with_details(view: V, *details: Details) -> V:
    """Return a copy of the view with a game's own fields added."""
    merged = dict(view)
    for fields in details:
        merged.update(fields)
    return cast(V, merged)

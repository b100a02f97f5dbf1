"""Events are judged moves. They are what a round stores, and its state is folded from them."""

from enum import StrEnum
from typing import ClassVar

from msgspec import Struct

from wordgames.engine.core.dates import Moment


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="do"):
    """The base of every event. Each kind gives a `tag`, which is stored as `do`."""

    at: Moment = 0  # set by the round, once the game has judged the move
    fixes_modes: ClassVar[bool] = True  # whether hard mode and blitz can't be switched after it


class StopReason(StrEnum):
    """Why a round was cut short. Only giving up is a move of the player's."""

    GIVE_UP = "giveup"
    TIME_UP = "timeup"
    CLOSED = "closed"  # by a host


class Stop(Event, frozen=True):
    """An event that cuts short a round of any game."""

    reason: ClassVar[StopReason]


class GaveUp(Stop, frozen=True, tag=StopReason.GIVE_UP.value):
    reason = StopReason.GIVE_UP


class TimedOut(Stop, frozen=True, tag=StopReason.TIME_UP.value):
    reason = StopReason.TIME_UP


class Closed(Stop, frozen=True, tag=StopReason.CLOSED.value):
    reason = StopReason.CLOSED

"""Who is playing, where, and what time it is for them."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date, tzinfo

from wordgames.engine.core.dates import Moment, day_at, latest_day, zone_named
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.play.dailies.calendar import Calendar
from wordgames.engine.records.groups import HOME, Group
from wordgames.engine.records.house_rules import house_judge
from wordgames.engine.records.players import Player
from wordgames.engine.records.store import Store

Clock = Callable[[], Moment]


def judge_for(store: Store, group: Group, at: Moment, sparing: Collection[Word] = ()) -> Judge:
    """Return the judge of a round that begins in this group at this time.

    A puzzle's own words are spared from blocks, so that one set before a rule can still be won.
    """
    return house_judge(store, group.id, open_lexicon(), at, sparing)


def calendar_for(store: Store, group: Group, at: Moment) -> Calendar:
    return Calendar(store, group, judge_for(store, group, at))


@dataclass(frozen=True)
class Seat:
    store: Store
    group: Group
    player: Player
    clock: Clock
    own_zone: str | None = None  # None: the machine's
    on_web: bool = False

    @property
    def zone(self) -> tzinfo | None:
        return zone_named(self.group.zone or self.own_zone)

    @property
    def is_web_guest(self) -> bool:
        return self.on_web and self.group.id == HOME

    @property
    def dailies_only(self) -> bool:
        return self.is_web_guest and self.group.dailies_only

    def today(self) -> date:
        return day_at(self.clock(), self.zone)

    def last_open_day(self) -> date:
        """Return the last date that can be played. A web guest may be in the earliest zone."""
        return latest_day(self.clock()) if self.is_web_guest else self.today()

    def calendar(self) -> Calendar:
        return calendar_for(self.store, self.group, self.clock())

"""Who is playing, where, and what time it is for them."""

from collections.abc import Callable, Collection
from datetime import date, tzinfo
from typing import NamedTuple

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import Moment, day_at, latest_day, zone_named
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.audience import for_audience
from wordgames.engine.play.dailies.calendar import Calendar
from wordgames.engine.records.groups import HOME, Group
from wordgames.engine.records.house_rules import house_judge
from wordgames.engine.records.players import Player
from wordgames.engine.records.rounds import Record
from wordgames.engine.records.store import Store

Clock = Callable[[], Moment]


def judge_for(
    store: Store,
    group: Group,
    at: Moment,
    sparing: Collection[Word] = (),
    band: Band | None = None,
    began: Moment | None = None,
) -> Judge:
    """Return a group's judge at a time, by default in its band and for a round that begins then.

    No word in `sparing` is blocked.
    """
    ruled = house_judge(store, group.id, open_lexicon(), at, sparing, began)
    return for_audience(ruled, band or group.band, group.spelling)


def calendar_for(store: Store, group: Group, at: Moment, band: Band | None = None) -> Calendar:
    return Calendar(store, group, judge_for(store, group, at, band=band))


class Seat(NamedTuple):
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

    @property
    def band(self) -> Band:
        return self.player.band or self.group.band

    def in_band(self, band: Band | None) -> "Seat":
        """Return the seat as it would be in another band. None leaves it as it is."""
        return self._replace(player=self.player._replace(band=band)) if band else self

    def judge_of(self, record: Record, sparing: Collection[Word] = ()) -> Judge:
        """Return the judge of one of the player's rounds, as the house rules now stand."""
        band = record.round.puzzle.band
        return judge_for(self.store, self.group, self.clock(), sparing, band, record.began)

    def today(self) -> date:
        return day_at(self.clock(), self.zone)

    def last_open_day(self) -> date:
        """Return the last date that can be played. A web guest may be in the earliest zone."""
        return latest_day(self.clock()) if self.is_web_guest else self.today()

    def calendar(self) -> Calendar:
        return calendar_for(self.store, self.group, self.clock(), self.band)

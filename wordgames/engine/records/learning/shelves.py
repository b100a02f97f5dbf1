"""A player's tallies, of which those of long ago are decoded only when they are asked for.

After some years they are most of a player's words, and a term's grid needs little but their count.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple

from msgspec import DecodeError
from msgspec.json import Decoder, encode

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.learning.outcomes import DaysRight, Grade, is_known
from wordgames.engine.core.text.terms import Term
from wordgames.engine.records.disk.tables import Stored

_RECENT = 13 * 7 * 86400  # a little over a term
_LETTERS = 2  # at the start of a word, which name its shelf


class WordTally(Stored, frozen=True, array_like=True, gc=False):
    """All that one player has done with one word."""

    first: Moment
    last: Moment
    round_id: str  # of the latest round that had it
    grade: Grade  # of the latest spelling, or MET if there has been none
    days_right: DaysRight = ()
    changes: tuple[Moment, ...] = ()  # when it became known, then unknown, and so on
    tries: int = 0
    misses: int = 0
    misspellings: tuple[Term, ...] = ()

    @property
    def known(self) -> bool:
        return is_known(self.days_right)


_SHELF = Decoder(dict[Term, WordTally])


class Shelved(Stored, frozen=True):
    """Tallies as a summary keeps them."""

    recent: dict[Term, WordTally]
    shelves: dict[str, str]  # the rest, as JSON, by their first letters
    until: Moment  # which all of the rest were last touched before
    known: int  # of the rest

    @staticmethod
    def of(tallies: Mapping[Term, WordTally]) -> "Shelved":
        until = max((tally.last for tally in tallies.values()), default=0) - _RECENT
        recent, known = {}, 0
        shelves = defaultdict[str, dict[Term, WordTally]](dict)
        for word, tally in tallies.items():
            if tally.last >= until:
                recent[word] = tally
            else:
                shelves[word[:_LETTERS]][word] = tally
                known += tally.known
        encoded = {name: encode(shelf).decode() for name, shelf in shelves.items()}
        return Shelved(recent, encoded, until, known)


class Lately(NamedTuple):
    tallies: Mapping[Term, WordTally]  # all that were touched since a time, and maybe others
    known_besides: int  # of those left out


class Tallies:
    """`recount` works the stored tallies out afresh, should a shelf prove to be damaged."""

    def __init__(self, stored: Shelved, recount: Callable[[], Mapping[Term, WordTally]]) -> None:
        self._open, self._shelves = dict(stored.recent), dict(stored.shelves)
        self._until, self._known, self._recount = stored.until, stored.known, recount

    def get(self, word: Term) -> WordTally | None:
        tally = self._open.get(word)
        # Most other words are new to the player, and searching is far quicker than decoding.
        if tally is None and f'"{word}":' in self._shelves.get(word[:_LETTERS], ""):
            self._take_down(word[:_LETTERS])
            return self._open.get(word)
        return tally

    def put(self, word: Term, tally: WordTally) -> None:
        """Replace the tally that `get` gave."""
        self._open[word] = tally

    def whole(self) -> Mapping[Term, WordTally]:
        while self._shelves:
            self._take_down(next(iter(self._shelves)))
        return self._open

    def lately(self, since: Moment) -> Lately:
        tallies = self._open if since >= self._until else self.whole()
        return Lately(tallies, self._known)

    def _take_down(self, name: str) -> None:
        try:
            shelf = _SHELF.decode(self._shelves.pop(name))
        except DecodeError:
            self._open = {**self._recount(), **self._open}
            self._shelves, self._known = {}, 0
        else:
            self._open.update(shelf)
            self._known -= sum(tally.known for tally in shelf.values())

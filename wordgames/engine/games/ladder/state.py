"""The state of a round, and how each event changes it. Nothing here needs the lexicon."""

from collections.abc import Mapping
from typing import NamedTuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.events import Event
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.ladder.board import Links, trace
from wordgames.engine.games.ladder.puzzle import ENTRIES, MISS_COST, LadderPuzzle, Rung

# What became of an entry. A retry is a word that missed before and has missed again.
LANDED, MISSED, RETRY, LEFT = "landed", "missed", "retry", "left"


class Landed(Event, frozen=True, tag="land"):
    word: Word
    links: dict[Word, bool]  # to every board word, each with whether it is a looser link
    tried: Word | None = None  # its spelling under tries, if it had missed before
    hinted: bool = False  # it is the word of the open hint, or has its root


class Missed(Event, frozen=True, tag="miss"):
    word: Word


class SetAside(Event, frozen=True, tag="root"):
    word: Word
    of: Word  # the board word whose root it shares
    fixes_modes = False  # it spends no entry, so the clock has not started


class Hinted(Event, frozen=True, tag="hint"):
    word: Word  # which the view keeps back, all but its first letter
    meaning: str
    fixes_modes = False


LadderEvent = Landed | Missed | SetAside | Hinted


class LadderState(NamedTuple):
    puzzle: LadderPuzzle
    seconds: int | None  # the limit of a blitz
    links: Mapping[Word, Links]
    rungs: tuple[Rung, ...] = ()  # oldest first, without the seed
    tries: tuple[Word, ...] = ()
    same_root: tuple[Word, ...] = ()
    pips: tuple[str, ...] = ()  # one for each entry spent
    promoted: tuple[Word, ...] = ()  # by the last move
    promotions: int = 0
    comebacks: int = 0  # tries that landed after all
    started: Moment | None = None
    ended: Moment | None = None
    last: str = ""
    hints: int = 0
    hint: Hinted | None = None  # until its word lands
    halved: tuple[Word, ...] = ()  # the words that landed after being hinted

    @property
    def score(self) -> int:
        return sum(map(self.points_for, self.rungs)) - MISS_COST * self.pips.count(MISSED)

    @property
    def words(self) -> list[Word]:
        return [self.puzzle.word, *self.links]

    @property
    def deadline(self) -> Moment | None:
        if self.seconds is None or self.started is None:
            return None
        return self.started + self.seconds

    def points_for(self, rung: Rung) -> int:
        """A word that was hinted scores half."""
        return rung.points // 2 if rung.word in self.halved else rung.points

    def elapsed(self, now: Moment) -> float:
        """Return seconds on the clock, which starts at the first entry spent."""
        if self.started is None:
            return 0
        return round((now if self.ended is None else self.ended) - self.started, 1)


def apply(state: LadderState, event: LadderEvent) -> LadderState:
    state = state._replace(promoted=())
    match event:
        case Landed():
            return _land(state, event)
        case Missed():
            return _miss(state, event)
        case SetAside():
            return _set_aside(state, event)
        case Hinted():
            return state._replace(hints=state.hints + 1, hint=event, last=tell_hint(event))


def tell_hint(hint: Hinted) -> str:
    return f"Hint: it begins with {hint.word[0].upper()}, and means “{hint.meaning}”."


def stop(state: LadderState, at: Moment) -> LadderState:
    late = state.deadline is not None and at >= state.deadline
    return state._replace(ended=at, promoted=(), last="Time is up." if late else "The round ended.")


def _land(state: LadderState, event: Landed) -> LadderState:
    links = {**state.links, event.word: event.links}
    rungs = trace(state.puzzle.word, links)
    moved = [new for old, new in zip(state.rungs, rungs, strict=False) if new.order < old.order]
    tried = event.tried
    landed = state._replace(
        links=links,
        rungs=rungs,
        tries=tuple(word for word in state.tries if word != tried),
        promoted=tuple(rung.word for rung in moved),
        promotions=state.promotions + len(moved),
        comebacks=state.comebacks + (tried is not None),
        hint=None if event.hinted else state.hint,
        halved=(*state.halved, event.word) if event.hinted else state.halved,
    )
    new = rungs[-1]
    link = f"{'looser link to' if new.loose else 'from'} {new.parent}"
    lifts = f" It lifts {', '.join(landed.promoted)}." if moved else ""
    gain = landed.score - state.score
    told = f"{new.word.title()} lands at order {new.order}, {link}: +{gain}.{lifts}"
    return _spend(landed._replace(last=told), LANDED, event.at)


def _miss(state: LadderState, event: Missed) -> LadderState:
    word = event.word
    if word in state.tries:
        told = f"{word.title()} misses again: an entry spent, no point lost."
        return _spend(state._replace(last=told), RETRY, event.at)
    missed = state._replace(
        tries=(*state.tries, word), last=f"{word.title()} misses: -{MISS_COST}."
    )
    return _spend(missed, MISSED, event.at)


def _set_aside(state: LadderState, event: SetAside) -> LadderState:
    return state._replace(
        same_root=(*state.same_root, event.word),
        last=f"{event.word.title()} has the same root as {event.of}. No entry spent.",
    )


def _spend(state: LadderState, pip: str, at: Moment) -> LadderState:
    pips = (*state.pips, pip)
    return state._replace(
        pips=pips,
        started=at if state.started is None else state.started,
        ended=at if len(pips) == ENTRIES else None,
    )

"""The state of a round, and how each event changes it. Nothing here needs the lexicon."""

from collections.abc import Mapping
from typing import NamedTuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.events import Event
from wordgames.engine.core.game import Modes
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import Status
from wordgames.engine.games.polyphonia.puzzle import PolyphoniaPuzzle, Star

MOST_STARS = 60


class Linked(Event, frozen=True, tag="link"):
    word: Word
    kind: str
    phrase: str | None = None  # for a Fusion
    spelling: Word | None = None  # the lexicon's own, if the player typed the other
    won: bool = False


class Moved(Event, frozen=True, tag="from"):
    word: Word


class Undone(Event, frozen=True, tag="undo"):
    pass


class Hinted(Event, frozen=True, tag="hint"):
    word: Word


PolyphoniaEvent = Linked | Moved | Undone | Hinted


class PolyphoniaState(NamedTuple):
    puzzle: PolyphoniaPuzzle
    current: Word
    offers: Mapping[Word, Word]  # by star, the hint bought there and not yet played
    stars: tuple[Star, ...] = ()  # oldest first, without the start
    hints: int = 0
    undos: int = 0
    status: Status = Status.PLAYING
    last: str = ""

    @property
    def score(self) -> int:
        return len(self.stars) + self.hints

    @property
    def words(self) -> list[Word]:
        return [self.puzzle.start, *(star.word for star in self.stars)]

    @property
    def trail(self) -> list[Star]:
        """The links that lead from the start to where the player stands."""
        trail, word = [], self.current
        for star in reversed(self.stars):
            if star.word == word:
                trail.append(star)
                word = star.parent
        return trail[::-1]


def begin(puzzle: PolyphoniaPuzzle, modes: Modes, salt: str) -> PolyphoniaState:
    return PolyphoniaState(puzzle, current=puzzle.start, offers={})


def apply(state: PolyphoniaState, event: PolyphoniaEvent) -> PolyphoniaState:
    match event:
        case Linked():
            return _link(state, event)
        case Moved(word):
            return state._replace(current=word, last=f"You are on {word}.")
        case Undone():
            return _undo(state)
        case Hinted():
            return _hint(state, event)


def stop(state: PolyphoniaState, at: Moment) -> PolyphoniaState:
    return state._replace(status=Status.LOST, last=f"The round ended short of {state.puzzle.goal}.")


def _link(state: PolyphoniaState, event: Linked) -> PolyphoniaState:
    star = Star(event.word, state.current, event.kind, event.phrase)
    played = event.spelling or star.word
    phrase = f" ({star.phrase})" if star.phrase else ""
    arrival = " You have reached the goal!" if event.won else ""
    return state._replace(
        stars=(*state.stars, star),
        current=star.word,
        offers={at: word for at, word in state.offers.items() if word not in (played, star.word)},
        status=Status.WON if event.won else Status.PLAYING,
        last=f"{star.kind.title()}: {star.parent} to {star.word}{phrase}.{arrival}",
    )


def _undo(state: PolyphoniaState) -> PolyphoniaState:
    gone = state.stars[-1]
    current = gone.parent if state.current == gone.word else state.current
    return state._replace(
        stars=state.stars[:-1],
        current=current,
        undos=state.undos + 1,
        last=f"Took back {gone.word}. You are on {current}.",
    )


def _hint(state: PolyphoniaState, event: Hinted) -> PolyphoniaState:
    return state._replace(
        offers={**state.offers, state.current: event.word},
        hints=state.hints + 1,
        last=f"Hint: from {state.current}, try {event.word}.",
    )

"""The state of a round, and how each event changes it. Nothing here needs the lexicon."""

from collections.abc import Mapping
from typing import NamedTuple

from wordgames.engine.core.game import Event, Status
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.polyphonia.puzzle import PolyphoniaPuzzle, Star

MOST_STARS = 60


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


def begin(puzzle: PolyphoniaPuzzle) -> PolyphoniaState:
    return PolyphoniaState(puzzle, current=puzzle.start, offers={})


def apply(state: PolyphoniaState, event: Event) -> PolyphoniaState:
    return _CHANGES[event["do"]](state, event)


def stop(state: PolyphoniaState) -> PolyphoniaState:
    return state._replace(status=Status.LOST, last=f"The round ended short of {state.puzzle.goal}.")


def _link(state: PolyphoniaState, event: Event) -> PolyphoniaState:
    star = Star(event["word"], state.current, event["kind"], event.get("phrase"))
    played = event.get("spelling", star.word)
    phrase = f" ({star.phrase})" if star.phrase else ""
    arrival = " You have reached the goal!" if event.get("won") else ""
    return state._replace(
        stars=(*state.stars, star),
        current=star.word,
        offers={at: word for at, word in state.offers.items() if word not in (played, star.word)},
        status=Status.WON if event.get("won") else Status.PLAYING,
        last=f"{star.kind.title()}: {star.parent} to {star.word}{phrase}.{arrival}",
    )


def _move(state: PolyphoniaState, event: Event) -> PolyphoniaState:
    return state._replace(current=event["word"], last=f"You are on {event['word']}.")


def _undo(state: PolyphoniaState, _: Event) -> PolyphoniaState:
    gone = state.stars[-1]
    current = gone.parent if state.current == gone.word else state.current
    return state._replace(
        stars=state.stars[:-1],
        current=current,
        undos=state.undos + 1,
        last=f"Took back {gone.word}. You are on {current}.",
    )


def _hint(state: PolyphoniaState, event: Event) -> PolyphoniaState:
    return state._replace(
        offers={**state.offers, state.current: event["word"]},
        hints=state.hints + 1,
        last=f"Hint: from {state.current}, try {event['word']}.",
    )


_CHANGES = {"link": _link, "from": _move, "undo": _undo, "hint": _hint}

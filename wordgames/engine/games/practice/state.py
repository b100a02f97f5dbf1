"""A Practice round's events and state. Every event is about the task at the head of the queue."""

from typing import NamedTuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.events import Event
from wordgames.engine.core.game import Modes
from wordgames.engine.core.learning.outcomes import Grade, WordOutcome
from wordgames.engine.core.text.terms import Term
from wordgames.engine.games.practice.puzzle import TRIES, Entry, PracticePuzzle, Step, Task, asking


class Met(Event, frozen=True, tag="next"):
    pass


class Chose(Event, frozen=True, tag="choose"):
    word: Term


class Spelt(Event, frozen=True, tag="spell"):
    word: Term
    differs: bool = False  # it is right, but for its case, accents or kind of apostrophe


class Drew(Event, frozen=True, tag="draw"):
    place: int


class Skipped(Event, frozen=True, tag="skip"):
    pass


PracticeEvent = Met | Chose | Spelt | Drew | Skipped


class Progress(NamedTuple):
    """How one entry has gone. Its grade is settled the first time that it is asked for."""

    grade: Grade | None = None
    at: Moment = 0
    tries: int = 0
    misspellings: tuple[Term, ...] = ()
    draws: int = 0
    spelt: bool = False  # without being shown
    copied: bool = False
    skipped: bool = False

    def graded(self, grade: Grade, at: Moment) -> "Progress":
        return self._replace(grade=grade, at=at) if self.grade in (None, Grade.MET) else self


class PracticeState(NamedTuple):
    puzzle: PracticePuzzle
    test: bool
    salt: str
    queue: tuple[Task, ...]
    progress: tuple[Progress, ...]  # for each entry
    done: int = 0  # tasks
    wrong: tuple[Term, ...] = ()  # what has been typed or chosen in this task
    drawn: frozenset[int] = frozenset()  # the places drawn in this task
    last: tuple[Task, PracticeEvent] | None = None
    stopped: bool = False

    @property
    def ended(self) -> bool:
        return self.stopped or not self.queue

    @property
    def task(self) -> Task:
        return self.queue[0]

    @property
    def entry(self) -> Entry:
        return self.puzzle.entries[self.task.entry]

    @property
    def score(self) -> int:
        """How many entries were spelt at the first try, with no draw."""
        return sum(each.grade is Grade.RIGHT for each in self.progress)


def begin(puzzle: PracticePuzzle, modes: Modes, salt: str) -> PracticeState:
    queue = puzzle.plan
    if modes.test:
        places = [task.entry for task in puzzle.plan if task.step is Step.SPELL]
        queue = tuple(task for place in places for task in asking(place, puzzle.entries[place]))
    return PracticeState(puzzle, modes.test, salt, queue, (Progress(),) * len(puzzle.entries))


def apply(state: PracticeState, event: PracticeEvent) -> PracticeState:
    """Return the state after an event. Raises ValueError for one that follows the last task."""
    if state.ended:
        raise ValueError("The round has ended.")
    state = state._replace(last=(state.task, event))
    progress = state.progress[state.task.entry]
    match event:
        case Met():
            return _moved_on(_noting(state, progress.graded(Grade.MET, event.at)))
        case Chose(word):
            right = word == state.entry.word
            return _moved_on(state) if right else state._replace(wrong=(*state.wrong, word))
        case Drew(place):
            state = _noting(state, progress._replace(draws=progress.draws + 1))
            return state._replace(drawn=state.drawn | {place})
        case Skipped():
            progress = progress.graded(Grade.MISSED, event.at) if state.test else progress
            others = tuple(task for task in state.queue[1:] if task.entry != state.task.entry)
            state = _noting(state, progress._replace(skipped=True))
            return _moved_on(state._replace(queue=(state.task, *others)))
        case Spelt():
            copying = state.task.step is Step.COPY
            return _copied(state, event) if copying else _spelt(state, progress, event)


def stop(state: PracticeState, at: Moment) -> PracticeState:
    return state._replace(stopped=True)


def word_outcomes(state: PracticeState) -> list[WordOutcome]:
    return [
        WordOutcome(entry.word, each.grade, each.at, each.tries, each.misspellings)
        for entry, each in zip(state.puzzle.entries, state.progress, strict=True)
        if each.grade
    ]


def _spelt(state: PracticeState, progress: Progress, event: Spelt) -> PracticeState:
    progress = progress._replace(tries=progress.tries + 1)
    if event.word == state.entry.word:
        grade = Grade.HELPED if state.drawn else Grade.RIGHT
        return _moved_on(_noting(state, progress.graded(grade, event.at)._replace(spelt=True)))
    progress = progress._replace(misspellings=(*progress.misspellings, event.word))
    state = _noting(state, progress.graded(Grade.MISSED, event.at))
    if state.test:
        return _moved_on(state)
    state = state._replace(wrong=(*state.wrong, event.word))
    if len(state.wrong) < TRIES:
        return state
    copy = Task(state.task.entry, Step.COPY)
    return state._replace(queue=(copy, *state.queue[1:]), wrong=(event.word,))


def _copied(state: PracticeState, event: Spelt) -> PracticeState:
    if event.word != state.entry.word:
        return state._replace(wrong=(event.word,))
    progress = state.progress[state.task.entry]
    again = () if progress.copied else asking(state.task.entry, state.entry)
    state = _noting(state, progress._replace(copied=True))
    return _moved_on(state._replace(queue=state.queue + again))


def _noting(state: PracticeState, progress: Progress) -> PracticeState:
    place, every = state.task.entry, state.progress
    return state._replace(progress=(*every[:place], progress, *every[place + 1 :]))


def _moved_on(state: PracticeState) -> PracticeState:
    return state._replace(queue=state.queue[1:], done=state.done + 1, wrong=(), drawn=frozenset())

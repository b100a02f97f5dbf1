"""The puzzles of a lesson: generated, made of the host's own words, or drawn from a word list."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from typing import NamedTuple, TypedDict

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dice import Dice, token
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.game import AnyGame, Modes
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.core.setter import Puzzle, fair_puzzle
from wordgames.engine.core.text.words import Word, read_word
from wordgames.engine.core.views import Details, with_details
from wordgames.engine.games import check_dealt_level, check_level, game_named
from wordgames.engine.hosting.lessons.list_steps import any_shipped_list, list_puzzle
from wordgames.engine.hosting.wordlists.finding import list_setter
from wordgames.engine.hosting.wordlists.word_lists import list_words
from wordgames.engine.play import blocks
from wordgames.engine.play.dailies.calendar import Calendar
from wordgames.engine.records.archive import Entry
from wordgames.engine.records.lessons import StoredStep
from wordgames.engine.records.rounds import StoredModes
from wordgames.engine.records.store import Store

_MOST_WORDS = 400  # because each try may be a search of the lexicon, and the host is waiting


class NoWordSuits(Mistake):
    """A word list has no word that makes a fair puzzle of a game."""


class PuzzleRequest(NamedTuple):
    """A puzzle as a host asks for it. With neither words nor a list, it is generated."""

    game: str
    level: str = ""
    words: tuple[str, ...] = ()
    list_name: str | None = None
    modes: ModeChoices = ModeChoices()


class StepName(TypedDict):
    """What can be said of a lesson's puzzle without a word of it."""

    game: str
    title: str
    level: str


class NumberedStep(StepName):
    number: int


class StepView(StepName):
    """A lesson's puzzle, for the host's eyes."""

    words: tuple[Word, ...]
    key: str
    band: Band
    par: float | None
    list: str | None
    hard: bool
    seconds: int | None
    test: bool
    solution: Details


class Step(NamedTuple):
    game: AnyGame
    puzzle: Puzzle
    modes: Modes
    list_name: str | None  # where its words came from, and fresh ones will

    @property
    def key(self) -> str:
        return self.game.key(self.puzzle)

    def named(self) -> StepName:
        return {"game": self.game.name, "title": self.game.title, "level": self.puzzle.level}

    def shown(self) -> StepView:
        return {
            **self.named(),
            "words": self.puzzle.words,
            "key": self.key,
            "band": self.puzzle.band,
            "par": self.puzzle.par,
            "list": self.list_name,
            "hard": self.modes.hard,
            "seconds": self.modes.seconds,
            "test": self.modes.test,
            "solution": with_details(
                self.game.describe(self.puzzle), self.game.reveal(self.puzzle)
            ),
        }

    def rerouted(self, judge: Judge) -> "Step":
        """Return the step with a solution that has no blocked word, if it can have one."""
        return self._replace(puzzle=blocks.rerouted(self.game, self.puzzle, judge))

    def stored(self) -> StoredStep:
        modes = StoredModes.of(self.modes)
        return StoredStep(self.game.name, self.puzzle._asdict(), modes, self.list_name)

    @staticmethod
    def load(stored: StoredStep) -> "Step":
        game = game_named(stored.game)
        return Step(game, game.load(stored.puzzle), stored.modes.loaded(), stored.list_name)


def make_step(store: Store, request: PuzzleRequest, avoid: Collection[str], judge: Judge) -> Step:
    """A fair puzzle with its par, or a Mistake. Unless its words are given, no key in `avoid`."""
    game, dice = game_named(request.game), Dice(token())
    check_level(game, request.level)
    modes, setter = request.modes.applied(game, Modes()), game.setter()
    if game.on_lists:
        if request.list_name is None and not request.words:
            request = request._replace(list_name=any_shipped_list(game, dice, judge))
        puzzle = list_puzzle(store, game, request.words, request.list_name, avoid, dice, judge)
    elif request.words:
        puzzle = fair_puzzle(
            setter, [read_word(word) for word in request.words], request.level, dice, judge
        )
    elif request.list_name is not None:
        words = list_words(store, request.list_name)
        puzzle = _from_list(game, words, request.level, avoid, dice, judge)
    else:
        check_dealt_level(game, request.level, judge.band)
        level = request.level or next(iter(game.levels), "")
        puzzle = setter.endless(level, avoid, dice, judge)
    return Step(game, setter.with_par(puzzle, judge), modes, request.list_name)


def fresh_step(store: Store, step: Step, avoid: Collection[str], judge: Judge) -> Step:
    """One like it with other words: from its list while that has any, and otherwise generated.

    A list that is there to be learnt keeps its words.
    """
    if step.game.on_lists and (kept := _refitted(step, judge)):
        return step._replace(puzzle=kept)
    levels = step.game.levels_for(judge.band) or ("",)
    level = step.puzzle.level if step.puzzle.level in levels else levels[-1]
    request = PuzzleRequest(step.game.name, level, (), step.list_name)
    try:
        fresh = make_step(store, request, avoid, judge)
    except Mistake:
        fresh = make_step(store, request._replace(list_name=None), avoid, judge)
    return fresh._replace(modes=step.modes)


def fit_steps(store: Store, saved: Sequence[Step], judge: Judge) -> tuple[Step, ...]:
    """Return unplayed steps as a group can have them: solved again, or replaced, if blocked."""
    steps = list(saved)
    for index, step in enumerate(saved):
        if puzzle := _refitted(step, judge):
            steps[index] = step._replace(puzzle=puzzle)
        else:
            steps[index] = fresh_step(store, step, [each.key for each in steps], judge)
    return tuple(steps)


def _refitted(step: Step, judge: Judge) -> Puzzle | None:
    if step.game.on_lists:
        return list_setter(step.game).without_blocked(step.puzzle, Dice(step.key), judge)
    return blocks.refitted(step.game, step.puzzle, judge)


def dailies(calendar: Calendar, day: date) -> list[tuple[Step, Entry]]:
    """A date's puzzles with their pars, for the host. Nothing is stored."""
    steps = []
    for slot in calendar.slots():
        game = game_named(slot.game)
        entry = calendar.entry(day, slot) or Entry(calendar.generate(day, slot))
        if blocks.is_spoilt(entry.puzzle, calendar.judge):
            entry = Entry(calendar.generate(day, slot), played=True)
        puzzle = game.setter().with_par(entry.puzzle, calendar.judge)
        steps.append((Step(game, puzzle, Modes(), None).rerouted(calendar.judge), entry))
    return steps


def _from_list(
    game: AnyGame, words: list[Word], level: str, avoid: Collection[str], dice: Dice, judge: Judge
) -> Puzzle:
    # Words already used come last, since one puzzle's start could give away another's answer.
    used = {word for key in avoid for word in key.split()}
    for pool in ([word for word in words if word not in used], words):
        shuffled = dice.shuffled(pool)[:_MOST_WORDS]
        puzzles: Iterator[Puzzle] = game.classroom().puzzles_from(shuffled, level, dice, judge)
        for puzzle in puzzles:
            if game.key(puzzle) not in avoid:
                return puzzle
    other = "other " if used.intersection(words) else ""
    raise NoWordSuits(f"No {other}word in that list suits {game.title}. Its preview says why.")

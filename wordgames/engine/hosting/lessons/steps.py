"""The puzzles of a lesson: generated, made of the host's own words, or drawn from a word list."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import islice
from typing import NamedTuple

from wordgames.engine.core.dice import Dice, token
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.game import AnyGame, Json, Modes, Puzzle
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.core.text.words import Word, read_word
from wordgames.engine.games import check_level, game_named
from wordgames.engine.hosting.wordlists.word_lists import list_words
from wordgames.engine.play.dailies.calendar import Calendar, Entry
from wordgames.engine.records.store import Store

# Each try may be a search of the lexicon, and the host is waiting.
_MOST_PAIRS = 40
_MOST_WORDS = 400
_LONGEST_PAR = 6


class PuzzleRequest(NamedTuple):
    """A puzzle as a host asks for it. With neither words nor a list, it is generated."""

    game: str
    level: str = ""
    words: tuple[str, ...] = ()
    list_name: str | None = None
    modes: ModeChoices = ModeChoices()


class Step(NamedTuple):
    game: AnyGame
    puzzle: Puzzle
    modes: Modes
    list_name: str | None  # where its words came from, and fresh ones will

    @property
    def key(self) -> str:
        return self.game.key(self.puzzle)

    def named(self) -> Json:
        """What can be said of it without a word of the puzzle."""
        return {"game": self.game.name, "title": self.game.title, "level": self.puzzle.level}

    def shown(self) -> Json:
        """For the host's eyes."""
        return {
            **self.named(),
            "words": self.puzzle.words,
            "key": self.key,
            "par": self.puzzle.par,
            "list": self.list_name,
            **self.modes._asdict(),
            "solution": self.game.describe(self.puzzle) | self.game.reveal(self.puzzle),
        }

    def stored(self) -> Json:
        return {
            "game": self.game.name,
            "puzzle": self.puzzle._asdict(),
            "modes": self.modes._asdict(),
            "list": self.list_name,
        }

    @staticmethod
    def load(stored: Json) -> "Step":
        game = game_named(stored["game"])
        return Step(game, game.load(stored["puzzle"]), Modes(**stored["modes"]), stored["list"])


def make_step(store: Store, wish: PuzzleRequest, avoid: Collection[str], judge: Judge) -> Step:
    """A fair puzzle with its par, or a Mistake. Unless its words are given, no key in `avoid`."""
    game, dice = game_named(wish.game), Dice(token())
    check_level(game, wish.level)
    modes, setter = wish.modes.applied(game, Modes()), game.setter()
    if wish.words:
        puzzle = _fair(game, [read_word(word) for word in wish.words], wish.level, dice, judge)
    elif wish.list_name is not None:
        words = list_words(store, wish.list_name)
        puzzle = _from_list(game, words, wish.level, avoid, dice, judge)
    else:
        level = wish.level or next(iter(game.levels), "")
        puzzle = setter.endless(level, avoid, dice, judge)
    return Step(game, setter.with_par(puzzle, judge), modes, wish.list_name)


def fresh_step(store: Store, step: Step, avoid: Collection[str], judge: Judge) -> Step:
    """One like it with other words: from its list while that has any, and otherwise generated."""
    wish = PuzzleRequest(step.game.name, step.puzzle.level, (), step.list_name)
    try:
        fresh = make_step(store, wish, avoid, judge)
    except Mistake:
        fresh = make_step(store, wish._replace(list_name=None), avoid, judge)
    return fresh._replace(modes=step.modes)


def dailies(calendar: Calendar, day: date) -> list[tuple[Step, Entry]]:
    """A date's puzzles with their pars, for the host. Nothing is stored."""
    steps = []
    for slot in calendar.slots():
        game = game_named(slot.game)
        entry = calendar.entry(day, slot) or Entry(calendar.generate(day, slot))
        puzzle = game.setter().with_par(entry.puzzle, calendar.judge)
        steps.append((Step(game, puzzle, Modes(), None), entry))
    return steps


def _fair(game: AnyGame, words: Sequence[Word], level: str, dice: Dice, judge: Judge) -> Puzzle:
    puzzle: Puzzle = game.setter().compose(words, level, dice, judge)
    if flaw := game.setter().flaw(puzzle, judge):
        raise Mistake(flaw)
    return puzzle


def _from_list(
    game: AnyGame, words: list[Word], level: str, avoid: Collection[str], dice: Dice, judge: Judge
) -> Puzzle:
    # Words already used come last: a Polyphonia's start could give away a TrimTram's answer.
    used = {word for key in avoid for word in key.split()}
    for pool in ([word for word in words if word not in used], words):
        for choice in _choices(game, dice.shuffled(pool), judge):
            with suppress(Mistake):
                puzzle = _fair(game, choice, level, dice, judge)
                too_long = len(choice) > 1 and (puzzle.par or 0) > _LONGEST_PAR
                if game.key(puzzle) not in avoid and not too_long:
                    return puzzle
    other = "other " if used.intersection(words) else ""
    raise Mistake(f"No {other}word in that list suits {game.title}. Its preview says why.")


def _choices(game: AnyGame, words: list[Word], judge: Judge) -> Iterator[tuple[Word, ...]]:
    """What to make a puzzle of. Polyphonia tries first for a start and a goal from the list."""
    if game.name == "polyphonia":
        known = [word for word in words if judge.showable(word)]
        gaps = range(1, len(known))
        pairs = (pair for gap in gaps for pair in zip(known, known[gap:], strict=False))
        yield from islice(pairs, _MOST_PAIRS)
    yield from ((word,) for word in words[:_MOST_WORDS])

"""A round of TrimTram as its events have left it. Folding them needs no word list."""

from enum import StrEnum
from typing import NamedTuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.events import Event
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import Status
from wordgames.engine.games.trimtram.clues.marks import Guess, Marks
from wordgames.engine.games.trimtram.puzzle import TrimTramPuzzle


class HintKind(StrEnum):
    DECOY = "decoy"
    CONSONANT = "consonant"
    VOWEL = "vowel"
    BANK = "bank"


PURSE = 45
GUESSES = 3
DRAW_PRICE = 2
WRONG_GUESS_PRICE = 5
UNSTRIKE_PRICE = 1  # in hard mode
HINT_PRICES = {HintKind.DECOY: 5, HintKind.CONSONANT: 10, HintKind.VOWEL: 20, HintKind.BANK: 25}


class Paid(Event, frozen=True):
    """Every TrimTram event says what it cost."""

    cost: int


class Drew(Paid, frozen=True, tag="draw"):
    letter: str


class Struck(Paid, frozen=True, tag="strike"):
    letter: str


class Unstruck(Paid, frozen=True, tag="unstrike"):
    letter: str


class Hinted(Paid, frozen=True, tag="hint"):
    kind: HintKind
    letter: str = ""
    place: int = 0
    words: tuple[Word, ...] = ()


class Guessed(Paid, frozen=True, tag="guess"):
    word: Word
    marks: Marks


TrimTramEvent = Drew | Struck | Unstruck | Hinted | Guessed


class Hint(NamedTuple):
    kind: HintKind
    letter: str = ""
    place: int = 0  # 1 to 5, for a consonant or a vowel
    words: tuple[Word, ...] = ()  # from the bank
    hand: str = ""  # the hand that it was bought with


class Clues(NamedTuple):
    """All that the player has been shown. A solver gets this and nothing else of the puzzle."""

    hand: str = ""  # in alphabetical order
    guesses: tuple[Guess, ...] = ()
    hints: tuple[Hint, ...] = ()

    def with_tile(self, letter: str) -> "Clues":
        return self._replace(hand="".join(sorted(self.hand + letter)))

    def with_guess(self, guess: Guess) -> "Clues":
        return self._replace(guesses=(*self.guesses, guess))

    def with_hint(self, hint: Hint) -> "Clues":
        return self._replace(hints=(*self.hints, hint))

    @property
    def guesses_left(self) -> int:
        return GUESSES - len(self.guesses)

    @property
    def named_decoys(self) -> str:
        return "".join(hint.letter for hint in self.hints if hint.kind is HintKind.DECOY)


class TrimTramState(NamedTuple):
    puzzle: TrimTramPuzzle
    hard: bool
    salt: str
    clues: Clues = Clues()
    strikes: str = ""  # a letter for each tile that the player has struck
    points: int = PURSE
    status: Status = Status.PLAYING
    last: TrimTramEvent | None = None

    @property
    def score(self) -> int:
        return 0 if self.status is Status.LOST else self.points

    @property
    def unstrike_price(self) -> int:
        return UNSTRIKE_PRICE if self.hard else 0

    def struck(self, letter: str) -> int:
        """Return how many of the hand's tiles of this letter are struck, by the player or by a
        hint.
        """
        by_hint = letter in self.clues.named_decoys
        return (self.clues.hand if by_hint else self.strikes).count(letter)

    def unstruck(self, letter: str) -> int:
        return self.clues.hand.count(letter) - self.struck(letter)

    def next_tile(self) -> str:
        drawn = len(self.clues.hand)
        # A sample is the start of the whole shuffle, for fewer throws of the dice.
        order = self.puzzle.order or Dice(self.salt, "draws").sample(self.puzzle.tiles, drawn + 1)
        return order[drawn]


def is_last(guesses_left: int, points: int) -> bool:
    """Return whether a wrong guess would lose the round."""
    return guesses_left == 1 or points < WRONG_GUESS_PRICE


def apply(state: TrimTramState, event: TrimTramEvent) -> TrimTramState:
    covered = event.cost <= state.points
    state = state._replace(points=max(0, state.points - event.cost), last=event)
    match event:
        case Drew():
            return state._replace(clues=state.clues.with_tile(event.letter))
        case Struck():
            return state._replace(strikes=state.strikes + event.letter)
        case Unstruck():
            return state._replace(strikes=state.strikes.replace(event.letter, "", 1))
        case Hinted():
            hint = Hint(event.kind, event.letter, event.place, event.words, state.clues.hand)
            return state._replace(clues=state.clues.with_hint(hint))
        case Guessed():
            return _after_guess(state, Guess(event.word, event.marks), covered)


def stop(state: TrimTramState, at: Moment) -> TrimTramState:
    return state._replace(status=Status.LOST, last=None)


def _after_guess(state: TrimTramState, guess: Guess, covered: bool) -> TrimTramState:
    clues = state.clues.with_guess(guess)
    if guess.solves:
        return state._replace(clues=clues, status=Status.WON)
    goes_on = covered and clues.guesses_left > 0
    return state._replace(clues=clues, status=Status.PLAYING if goes_on else Status.LOST)

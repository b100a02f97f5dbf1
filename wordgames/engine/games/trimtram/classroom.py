"""TrimTram in a lesson: picking from a list, its printed sheet, and its debrief."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.setter import PrintedPuzzle, TypedWords, fair_puzzles
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import Status
from wordgames.engine.games.trimtram.puzzle import TrimTramPuzzle
from wordgames.engine.games.trimtram.setter import TrimTramSetter
from wordgames.engine.games.trimtram.state import GUESSES, PURSE, TrimTramState
from wordgames.engine.games.trimtram.views import prices


class Sheet(TypedDict):
    tiles: str
    length: int
    guesses: int
    purse: int
    prices: dict[str, int]


class Key(TypedDict):
    word: Word
    theme: str | None
    draws: str  # the order in which the host calls out the tiles


def puzzles_from(
    words: Sequence[Word], level: str, dice: Dice, judge: Judge
) -> Iterator[TrimTramPuzzle]:
    return fair_puzzles(TrimTramSetter(), zip(words), level, dice, judge)


def printed(opening: TrimTramState) -> PrintedPuzzle:
    word, tiles = opening.puzzle.answer, opening.puzzle.tiles
    draws = "".join(Dice("paper", word, tiles).shuffled(tiles))
    return PrintedPuzzle(
        Sheet(tiles=tiles, length=len(word), guesses=GUESSES, purse=PURSE, prices=prices(opening)),
        Key(word=word, theme=opening.puzzle.theme, draws=draws),
    )


def typed_words(state: TrimTramState) -> TypedWords:
    guesses = [guess.word for guess in state.clues.guesses]
    return TypedWords(guesses, guesses[:1], guesses[:-1] if state.status is Status.WON else guesses)

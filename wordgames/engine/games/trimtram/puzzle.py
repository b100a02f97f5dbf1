"""A TrimTram puzzle: a word and the urn that hides it."""

from math import comb
from typing import NamedTuple

from wordgames.engine.core.bands import Band
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.trimtram.clues.marks import LENGTH

TILES = 15
DECOYS = TILES - LENGTH
MOST_OF_A_DECOY = 2


class TrimTramPuzzle(NamedTuple):
    answer: Word
    tiles: str  # in alphabetical order, which says nothing of the answer
    source: str  # the answer's own list: "bank", "cellar" or "guesses"
    theme: str | None = None  # for a word of the bank
    order: str = ""  # the tiles as they will be drawn, if that is not left to chance
    par: float | None = None
    lexicon: str = ""
    band: Band = Band.ADULT
    meaning: str | None = None  # in a guided band, shown before the last guess
    # True only of a puzzle stored in the first release, whose solver knew the bank by heart.
    bank_par: bool = True

    @property
    def level(self) -> str:
        return ""

    @property
    def words(self) -> tuple[Word, ...]:
        return (self.answer, self.tiles)

    @property
    def decoys(self) -> str:
        return "".join(tile for tile in self.tiles if tile not in self.answer)


def urn_fault(answer: Word, tiles: str) -> str | None:
    """Say why these tiles are no urn for this word, or return None."""
    if len(tiles) != TILES:
        return f"An urn has {TILES} tiles, not {len(tiles)}."
    if any(tiles.count(letter) < answer.count(letter) for letter in answer):
        return "The urn must hold all five letters of the word, repeats included."
    if any(tiles.count(letter) > answer.count(letter) for letter in answer):
        return "No decoy may be a letter of the word."
    if any(tiles.count(tile) > MOST_OF_A_DECOY for tile in tiles if tile not in answer):
        return "A decoy letter may appear at most twice."
    return None


def whole_word_chance(draws: int) -> float:
    """Return the chance that this many draws have brought out all five real tiles."""
    return comb(draws, LENGTH) / comb(TILES, LENGTH)

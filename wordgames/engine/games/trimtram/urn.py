"""Packing an urn: the word, some lures that help spell other bank words, and noise."""

from collections import Counter
from functools import cache

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.clues.marks import ALPHABET, LENGTH
from wordgames.engine.games.trimtram.puzzle import MOST_OF_A_DECOY, TILES

LURES = range(1, 9)
# A rival word shares at least three tiles with the urn, so that it really tempts.
_MOST_NEW_TILES = 2
# Noise leans to everyday letters, or it could be told at a glance.
_NOISE = "aeiou" * 4 + "cdhlmnprst" * 4 + "bfgkwy" * 3 + "v" * 2 + "jqxz"
_HANDFUL = 12

# A set of tiles: a bit for the first A, another for the second A, and so on.
Rack = int


def pack_urn(answer: Word, dice: Dice) -> str:
    """Return fifteen tiles in alphabetical order."""
    barred = _barred(answer)
    rivals = [rack for rack in _bank_racks() if not rack & barred]
    urn = _add_lures(_rack(answer), dice.choice(LURES), rivals, dice)
    while urn.bit_count() < TILES:
        urn |= _noise(urn, barred, rivals, dice)
    return "".join(c * (urn & _rack(c * LENGTH)).bit_count() for c in ALPHABET)


def _add_lures(urn: Rack, lures: int, rivals: list[Rack], dice: Dice) -> Rack:
    """Complete rival words, one after another, until that has taken this many tiles."""
    while (room := LENGTH + lures - urn.bit_count()) > 0:
        lacks = [lack for rack in rivals if 0 < (lack := rack & ~urn).bit_count() <= room]
        if not lacks:
            break
        urn |= dice.choice([one for one in lacks if one.bit_count() <= _MOST_NEW_TILES] or lacks)
    return urn


def _noise(urn: Rack, barred: Rack, rivals: list[Rack], dice: Dice) -> Rack:
    """Return one more decoy.

    Of a random handful, it is the one that completes fewest bank words.
    """
    lacks = Counter(rack & ~urn for rack in rivals)
    tiles = [tile for letter in _NOISE if not (tile := _next_tile(urn, letter)) & barred]
    return min(dice.sample(tiles, _HANDFUL), key=lacks.__getitem__)


def _barred(answer: Word) -> Rack:
    """Return the tiles that this word's urn can't hold."""
    allowed = "".join(c * (answer.count(c) or MOST_OF_A_DECOY) for c in ALPHABET)
    return ~_rack(allowed)


@cache
def _bank_racks() -> list[Rack]:
    return [_rack(word) for word in lists.words(lists.BANK)]


def _rack(letters: str) -> Rack:
    rack = 0
    for letter in letters:
        rack |= _next_tile(rack, letter)
    return rack


def _next_tile(rack: Rack, letter: str) -> Rack:
    tile = 1 << ALPHABET.index(letter)
    while rack & tile:
        tile <<= len(ALPHABET)
    return tile

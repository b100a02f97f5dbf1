"""Puzzle codes. A code carries the puzzle's words, so it outlives any change to the word lists.

It is scrambled to spare the eye, not to keep a secret, so a round in play never shows its own.
The format is fixed for good: a new one must take a new first digit in `_pack`.
"""

from datetime import date, timedelta
from math import comb
from typing import NamedTuple

from wordgames.engine.core.dates import FIRST_DAY
from wordgames.engine.core.dice import Dice, digest
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.words import Word
from wordgames.engine.games import NAMES

# No vowels, so that no code spells anything, and nothing to mistake for another character.
_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
_BASE = len(_ALPHABET)
_CHECKS = 3
_LETTERS = " abcdefghijklmnopqrstuvwxyz"
# Fifteen tiles in alphabetical order take half the room as their rank among all such urns.
_URN = 15
_URNS = comb(25 + _URN, _URN)
_LONGEST = 140
_PLAIN, _DATED, _GROUPS = range(3)


class Coded(NamedTuple):
    game: str
    level: int  # 0 for none, or its place among the game's levels, from 1
    words: tuple[Word, ...]
    day: date | None = None  # for one of a calendar's puzzles
    group: int | None = None  # the `group_mark` of that calendar, unless it is home's


def group_mark(group_id: str) -> int:
    return digest("mark", group_id) % 2**16


def write_code(coded: Coded) -> str:
    number, digits = _pack(coded), []
    while number:
        number, digit = divmod(number, _BASE)
        digits.append(digit)
    check = _check(digits)
    text = "".join(_ALPHABET[digit] for digit in check + _scramble(digits, check, 1))
    return "-".join(text[start : start + 5] for start in range(0, len(text), 5))


def read_code(text: str) -> Coded:
    """What a code carries. Case, spaces and dashes don't matter."""
    wrong = Mistake("That is not a puzzle code. Check it for a missing or mistyped character.")
    if len(text) > _LONGEST:
        raise wrong
    values = [_ALPHABET.find(c) for c in text.upper() if c.isalnum()]
    check = values[:_CHECKS]
    digits = _scramble(values[_CHECKS:], check, -1)
    if -1 in values or not digits or _check(digits) != check:
        raise wrong
    try:
        return _unpack(sum(digit * _BASE**place for place, digit in enumerate(digits)))
    except IndexError:
        raise Mistake("That code is mistyped, or is from a newer wordgames.") from None


def _check(digits: list[int]) -> list[int]:
    dice = Dice("check", *digits)
    return [dice.below(_BASE) for _ in range(_CHECKS)]


def _scramble(digits: list[int], check: list[int], direction: int) -> list[int]:
    dice = Dice("scramble", *check)
    return [(digit + direction * dice.below(_BASE)) % _BASE for digit in digits]


def _pack(coded: Coded) -> int:
    number = _pack_words(coded.words)
    form = _PLAIN
    if coded.day is not None:
        form = _DATED
        if coded.group is not None:
            form = _GROUPS
            number = number * 2**16 + coded.group
        number = number * 2**16 + (coded.day - FIRST_DAY).days
    return ((number * 4 + coded.level) * 8 + NAMES.index(coded.game)) * 4 + form


def _unpack(number: int) -> Coded:
    number, form = divmod(number, 4)
    number, game = divmod(number, 8)
    number, level = divmod(number, 4)
    if form not in (_PLAIN, _DATED, _GROUPS):
        raise IndexError(form)
    day = group = None
    if form != _PLAIN:
        number, days = divmod(number, 2**16)
        day = FIRST_DAY + timedelta(days=days)
    if form == _GROUPS:
        number, group = divmod(number, 2**16)
    return Coded(NAMES[game], level, _unpack_words(number), day, group)


def _pack_words(words: tuple[Word, ...]) -> int:
    last = "".join(words[-1:])
    is_urn = len(last) == _URN and list(last) == sorted(last)
    number = 0
    for letter in reversed(" ".join(words[:-1] if is_urn else words)):
        number = number * len(_LETTERS) + _LETTERS.index(letter)
    if is_urn:
        rank = sum(comb(_LETTERS.index(tile) - 1 + n, n + 1) for n, tile in enumerate(last))
        number = number * _URNS + rank
    return number * 2 + is_urn


def _unpack_words(number: int) -> tuple[Word, ...]:
    number, is_urn = divmod(number, 2)
    letters = tiles = ""
    if is_urn:
        number, rank = divmod(number, _URNS)
        for n in reversed(range(_URN)):
            tile = max(tile for tile in range(26) if comb(tile + n, n + 1) <= rank)
            rank -= comb(tile + n, n + 1)
            tiles = _LETTERS[tile + 1] + tiles
    while number:
        number, letter = divmod(number, len(_LETTERS))
        letters += _LETTERS[letter]
    return (*letters.split(), *tiles.split())

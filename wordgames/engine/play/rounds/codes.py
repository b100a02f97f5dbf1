"""Puzzle codes. A code carries the puzzle's words, so it outlives any change to the word lists.

It is scrambled to spare the eye, not to keep a secret, so a round in play never shows its own.
A layout is fixed for good once it is released. Another must take a new version.
"""

from datetime import date, timedelta
from math import comb
from operator import lt
from typing import NamedTuple

from wordgames.engine.core.dates import FIRST_DAY
from wordgames.engine.core.dice import Dice, digest
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.words import Word
from wordgames.engine.games import REGISTRY

# No vowels, so that no code spells anything, and nothing to mistake for another character.
_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
_BASE = len(_ALPHABET)
_CHECKS = 3
_LETTERS = " abcdefghijklmnopqrstuvwxyz"
# The layout has no letter for a hyphen, so it is spelled with some that no word has in a row.
_HYPHEN = "qxj"
# Fifteen tiles in alphabetical order take half the room as their rank among all such urns.
_URN = 15
_URNS = comb(25 + _URN, _URN)
_LONGEST = 140
# A code is one number, whose lowest digit gives its form. The first three forms have room for only
# eight games and three levels. _WIDE is followed by a version, and then by one of those three.
_FORMS = 4
_PLAIN, _DATED, _GROUPS, _WIDE = range(_FORMS)
_VERSIONS = 4
_UNTIMED, _TIMED = 0, 1  # the second version begins with a time limit
_LIMITS = 2**12
_NARROW_ROOM = (8, 4, 1)  # for the game, the level and the band
_WIDE_ROOM = (64, 32, 16)
_DAYS = _MARKS = 2**16


class Coded(NamedTuple):
    game: str
    level: int  # 0 for none, or its place among the game's levels, from 1
    words: tuple[Word, ...]
    day: date | None = None  # for one of a calendar's puzzles
    group: int | None = None  # the `group_mark` of that calendar, unless it is home's
    band: int = 0  # 0 for adults, or the number of an age band
    seconds: int | None = None  # the time limit of a blitz


def group_mark(group_id: str) -> int:
    return digest("mark", group_id) % _MARKS


def write_code(coded: Coded) -> str:
    number, digits = _pack(coded), []
    while number:
        number, digit = divmod(number, _BASE)
        digits.append(digit)
    check = _check(digits)
    text = "".join(_ALPHABET[digit] for digit in check + _scramble(digits, check, 1))
    return "-".join(text[start : start + 5] for start in range(0, len(text), 5))


def read_code(text: str) -> Coded:
    """Return what a code carries, whatever its case, spaces and dashes. Raises a Mistake."""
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
    """Return the code's number, in the narrow layout if it fits, since that is shorter."""
    number = _pack_words(coded.words)
    form = _PLAIN
    if coded.day is not None:
        form = _DATED
        if coded.group is not None:
            form = _GROUPS
            number = number * _MARKS + coded.group
        number = number * _DAYS + (coded.day - FIRST_DAY).days
    fields = (list(REGISTRY).index(coded.game), coded.level, coded.band)
    narrow = all(map(lt, fields, _NARROW_ROOM)) and not coded.seconds
    room = _NARROW_ROOM if narrow else _WIDE_ROOM
    if not all(map(lt, fields, room)):
        raise ValueError(f"A code has no room for {fields}.")
    for field, size in zip(fields[::-1], room[::-1], strict=True):
        number = number * size + field
    number = number * _FORMS + form
    if narrow:
        return number
    version = _UNTIMED
    if coded.seconds:
        number, version = number * _LIMITS + coded.seconds, _TIMED
    return (number * _VERSIONS + version) * _FORMS + _WIDE


def _unpack(number: int) -> Coded:
    """Return what a code's number carries. Raises IndexError if this release can't read it."""
    number, form = divmod(number, _FORMS)
    room, seconds = _NARROW_ROOM, None
    if form == _WIDE:
        number, version = divmod(number, _VERSIONS)
        if version == _TIMED:
            number, seconds = divmod(number, _LIMITS)
        number, form = divmod(number, _FORMS)
        room = _WIDE_ROOM
        if version > _TIMED or form == _WIDE:
            raise IndexError(version)
    number, game = divmod(number, room[0])
    number, level = divmod(number, room[1])
    number, band = divmod(number, room[2])
    day = group = None
    if form != _PLAIN:
        number, days = divmod(number, _DAYS)
        day = FIRST_DAY + timedelta(days=days)
    if form == _GROUPS:
        number, group = divmod(number, _MARKS)
    return Coded(list(REGISTRY)[game], level, _unpack_words(number), day, group, band, seconds)


def _pack_words(words: tuple[Word, ...]) -> int:
    last = "".join(words[-1:])
    is_urn = len(last) == _URN and list(last) == sorted(last)
    number = 0
    for letter in reversed(" ".join(words[:-1] if is_urn else words).replace("-", _HYPHEN)):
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
    return (*letters.replace(_HYPHEN, "-").split(), *tiles.split())

"""Defines what the lexicon stores about one linked pair, and how labels add up to a verdict."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from wordgames.engine.core.judge import Kind
from wordgames.engine.core.text.words import Word

_KINDS = tuple(Kind)
_JOINTS = ("", " ", "-")


class Origin(IntEnum):
    """Says what the kind that a label names first rests on."""

    INFERRED = 0
    LISTED = 1
    DICTIONARY = 2
    INHERITED = 3


class Label(NamedTuple):
    """Describes one link. It lists Echo only where obvious, since rhymes are stored as classes."""

    kinds: tuple[Kind, ...] = ()  # the one to name first
    obvious: int = 0  # how many of them, from the first, are obvious
    loose: bool = False
    shown: bool = False  # fit to suggest
    joint: str = ""  # what stands between the words of its Fusion
    swapped: bool = False  # the Fusion starts with the higher-numbered word
    faint: bool = False  # its Thread rests on a rare sense or on a rule, and is never suggested
    origin: Origin = Origin.INFERRED

    def phrase(self, lower: Word, higher: Word) -> str:
        return self.joint.join((higher, lower) if self.swapped else (lower, higher))

    def pack(self) -> int:
        kinds = sum(_KINDS.index(kind) + 1 << 3 * place for place, kind in enumerate(self.kinds))
        flags = self.loose | self.shown << 1 | self.swapped << 2 | _JOINTS.index(self.joint) << 3
        return self.origin << 27 | self.faint << 26 | kinds << 8 | self.obvious << 5 | flags

    @classmethod
    def unpack(cls, code: int) -> "Label":
        return cls(
            kinds=tuple(
                _KINDS[int(digit) - 1] for digit in f"{code >> 8 & 0o777777:o}"[::-1].strip("0")
            ),
            obvious=code >> 5 & 7,
            loose=bool(code & 1),
            shown=bool(code & 2),
            joint=_JOINTS[code >> 3 & 3],
            swapped=bool(code & 4),
            faint=bool(code >> 26 & 1),
            origin=Origin(code >> 27),
        )


def kinds_but_echo(labels: Iterable[Label]) -> tuple[Kind, ...]:
    """Return the labels' kinds in order. Echo is left out, since a form has its own rhymes."""
    return tuple(dict.fromkeys(k for label in labels for k in label.kinds if k is not Kind.ECHO))


def is_loose(labels: Iterable[Label]) -> bool:
    """Return whether the labels make a Thread, and only a looser one."""
    threads = [label.loose for label in labels if Kind.THREAD in label.kinds]
    return bool(threads) and all(threads)

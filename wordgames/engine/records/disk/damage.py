"""Keeping a damaged record from taking the others with it."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from wordgames.engine.core.errors import Damaged, NotFound

T = TypeVar("T")


def sift(load: Callable[[str], T], names: Iterable[str]) -> tuple[list[T], list[str]]:
    """Return the records that load, and a sentence for each that is damaged."""
    sound, warnings = [], []
    for name in names:
        try:
            sound.append(load(name))
        except Damaged as damage:
            warnings.append(str(damage))
        except NotFound:
            continue  # a stray file, or one that was erased since it was listed
    return sound, warnings

"""Noticing a damaged record, and keeping it from taking the others with it."""

from collections.abc import Callable, Iterable
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin

from wordgames.engine.core.errors import Damaged, NotFound

T = TypeVar("T")


def sift(load: Callable[[str], T], names: Iterable[str]) -> tuple[list[T], list[str]]:
    """The records that load, and a sentence for each that is damaged."""
    sound, warnings = [], []
    for name in names:
        try:
            sound.append(load(name))
        except Damaged as damage:
            warnings.append(str(damage))
        except NotFound:
            continue  # a stray file, or one that was erased since it was listed
    return sound, warnings


def well_formed(record: T) -> T:
    """The record, or a TypeError if a field is not of the type that its class declares."""
    for field, kinds in _declared(type(record)):  # type: ignore[arg-type]
        if not isinstance(getattr(record, field), kinds):
            raise TypeError(field)
    return record


@cache
def _declared(cls: type) -> list[tuple[str, tuple[type, ...]]]:
    return [(field, _kinds(hint)) for field, hint in cls.__annotations__.items()]


def _kinds(hint: Any) -> tuple[type, ...]:
    """What JSON may give for a type: it has no tuples, and may write a float as an int."""
    if isinstance(hint, UnionType):
        return tuple(kind for part in get_args(hint) for kind in _kinds(part))
    kind = get_origin(hint) or hint
    return {tuple: (tuple, list), float: (float, int)}.get(kind, (kind,))

"""Pupils who share a name. Each has a seat, and the later ones have a number after the name."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import NamedTuple

from wordgames.engine.core.text.names import LONGEST_NAME, name_key
from wordgames.engine.records.roster import Member


class Seating(NamedTuple):
    new: list[str]
    already: list[str]  # as the roster has them
    notes: list[str]


def seat_names(names: Iterable[str], roster: Iterable[str] = ()) -> Seating:
    """Give each name a seat: one on the roster that no earlier name took, or else a new one.

    So adding the same names again adds nobody. Zoe and Zoë are two pupils, but a join page can't
    tell them apart by an accent, so the second is numbered too.
    """
    names = list(names)
    seated = {name_key(name): name for name in roster}
    given = set(map(name_key, names))
    taken: set[str] = set()
    seating = Seating([], [], [])
    for name in names:
        for seat in _seats_for(name):
            key = name_key(seat)
            if key in taken or (seat != name and key in given):
                continue
            if key not in seated:
                seating.new.append(seat)
                if seat != name:
                    seating.notes.append(f"More than one is called {name}, so one is {seat}.")
                break
            if _spelling(seated[key]) == _spelling(seat):
                seating.already.append(seated[key])
                break
        taken.add(key)
    if seating.already:
        seating.notes.append(
            f"Already there: {', '.join(seating.already)}. "
            "To add someone else of the same name, put an initial after it."
        )
    return seating


def namesakes(members: Mapping[str, Member], member: Member) -> list[Member]:
    """Return the others on the roster whose names differ from this one only by a number."""
    others = (each for each in members.values() if not each.removed and each.id != member.id)
    key = _unnumbered(member.name)
    alike = [each for each in others if _unnumbered(each.name) == key]
    # Seats that are all numbered, such as Player 1 to Player 30, are not one pupil's name.
    is_name = any(name_key(each.name) == key for each in (member, *alike))
    return alike if is_name else []


def _seats_for(name: str) -> Iterator[str]:
    yield name
    for number in count(2):
        yield f"{name[: LONGEST_NAME - len(str(number)) - 1].rstrip()} {number}"


def _unnumbered(name: str) -> str:
    return re.sub(r" \d+$", "", name_key(name))


def _spelling(name: str) -> str:
    return name.casefold().replace("’", "'")

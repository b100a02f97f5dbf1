"""Finding and showing a group's members, and checking their PINs."""

import re
from collections.abc import Mapping
from hashlib import blake2b
from hmac import compare_digest
from typing import TypedDict

from msgspec.structs import replace

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Mistake, NotFound
from wordgames.engine.core.text.lengths import is_overlong
from wordgames.engine.core.text.names import name_key
from wordgames.engine.core.text.words import fold
from wordgames.engine.records.roster import Member


class MemberView(TypedDict):
    """What the host is told of a member."""

    id: str
    name: str
    taken: bool
    nickname: bool
    pin: bool
    band: Band | None  # None: the group's


def member_view(member: Member) -> MemberView:
    return {
        "id": member.id,
        "name": member.name,
        "taken": member.taken,
        "nickname": member.nickname,
        "pin": member.pin is not None,
        "band": member.band,
    }


def admitted(member: Member) -> Member:
    """Return the member with their name taken, and a seal for their devices to hold."""
    return replace(member, taken=True, seal=member.seal or token(6))


def with_pin(member: Member, pin: str | None) -> Member:
    """Return the member with this PIN, or with none. Raises a Mistake if it is not a PIN."""
    if pin is not None and (is_overlong(pin) or not re.fullmatch(r"[0-9]{4,8}", fold(pin))):
        raise Mistake("A PIN is from 4 to 8 digits.")
    return replace(member, pin=None if pin is None else _hashed(pin, token()), strikes=(0, 0))


def has_pin(member: Member, pin: str) -> bool:
    if member.pin is None or is_overlong(pin):
        return False
    return compare_digest(_hashed(pin, member.pin[:16]), member.pin)


def present(members: Mapping[str, Member]) -> list[Member]:
    """Return the members who have not been removed, in order of name."""
    return sorted((m for m in members.values() if not m.removed), key=lambda m: name_key(m.name))


def member_of(members: Mapping[str, Member], player_id: str, *, removed: bool = False) -> Member:
    """Return the member with this id, even a removed one if `removed`. Raises NotFound."""
    member = members.get(player_id)
    if member is None or (member.removed and not removed):
        raise NotFound("There is no such player.")
    return member


def _hashed(pin: str, salt: str) -> str:
    # No hash could hide so few digits from a search. This only keeps them from the eye.
    return f"{salt}${blake2b(f'{salt}{fold(pin)}'.encode(), digest_size=12).hexdigest()}"

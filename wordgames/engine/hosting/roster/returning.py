"""Bringing a class back after this computer's address has changed.

A browser keeps its cookies by address, so at a new address no device knows its player.
"""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from typing import TypedDict

from msgspec.structs import replace

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import StoreError
from wordgames.engine.hosting.roster import approvals
from wordgames.engine.hosting.roster.members import present
from wordgames.engine.records.groups import change_group
from wordgames.engine.records.roster import Member, editing_members, members_of
from wordgames.engine.records.store import Store


class Moved(TypedDict):
    """The players who last came in by an address that this computer no longer has."""

    was: str
    now: str
    players: int


def note_address(store: Store, member: Member, address: str) -> None:
    """Record which of this computer's addresses a member's device came in by."""
    with suppress(StoreError), editing_members(store, member.group) as members:
        if member.id in members:
            members[member.id] = replace(members[member.id], address=address)


def moved(store: Store, group_id: str, addresses: list[str]) -> Moved | None:
    """Say who is stranded, given this computer's addresses with the likeliest first."""
    lost = [m.address for m in present(members_of(store, group_id)) if _is_stranded(m, addresses)]
    if not lost:
        return None
    return {"was": Counter(lost).most_common(1)[0][0], "now": addresses[0], "players": len(lost)}


def bring_back(store: Store, group_id: str, addresses: list[str], now: Moment) -> None:
    """Let each stranded player in by tapping their name, or by their PIN if they have one.

    This opens joining. A device that has already asked is let in, unless another wants that name.
    """
    asking = approvals.waiting(store, group_id, now)
    asked = Counter(request["player"] for request in asking)
    change_group(store, group_id, lambda group: replace(group, joining=True))
    with editing_members(store, group_id) as members:
        stranded = {m.id: m for m in present(members) if _is_stranded(m, addresses)}
        for member in stranded.values():
            taken = member.pin is not None or member.id in asked
            members[member.id] = replace(member, taken=taken, address="")
    sole = [r["id"] for r in asking if r["player"] in stranded and asked[r["player"]] == 1]
    approvals.decide(store, group_id, sole, approve=True)


def _is_stranded(member: Member, addresses: Collection[str]) -> bool:
    # On no network, the old address may yet come back.
    return bool(addresses and member.seal and member.address) and member.address not in addresses

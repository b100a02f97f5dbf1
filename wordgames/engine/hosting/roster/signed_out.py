"""What to tell a device whose player the host has signed out, reset, removed or erased."""

from typing import TypedDict

from wordgames.engine.core.errors import NotFound
from wordgames.engine.records.groups import load_group
from wordgames.engine.records.roster import Member, members_of
from wordgames.engine.records.store import Store


class SignedOut(TypedDict):
    message: str
    code: str | None  # the join code, if the one that the device knew still works


def why_signed_out(store: Store, group_id: str, player_id: str, known_code: str) -> SignedOut:
    """A new join code is never given away, since it may have been made to keep this device out."""
    try:
        group = load_group(store, group_id)
    except NotFound:
        return {"message": "Your host has erased your group, and its records.", "code": None}
    message = _explain(members_of(store, group_id).get(player_id), group.name)
    return {"message": message, "code": group.code if known_code == group.code else None}


def _explain(member: Member | None, group_name: str) -> str:
    if member is None:
        return f"Your host has erased your name and records from {group_name}."
    if member.removed:
        return f"Your host has taken {member.name} out of {group_name}. The records are kept."
    if member.reset and member.pin:
        return f"Your host has given {member.name} a new PIN. Ask them for it, and join again."
    what = f"freed the name {member.name}" if member.reset else f"signed {member.name} out"
    if member.pin:
        way = "with your PIN"
    else:
        way = "and ask your host to let you in" if member.taken else "and tap your name"
    return f"Your host has {what}. The records are kept. Join again, {way}."

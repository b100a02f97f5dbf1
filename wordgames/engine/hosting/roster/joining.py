"""Letting a device play as a member: by a free name, a nickname, a PIN or a personal link."""

from collections.abc import Callable, Collection
from hmac import compare_digest
from typing import NamedTuple, TypedDict

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Forbidden, NotFound
from wordgames.engine.hosting.roster.members import admitted, member_of, present, with_pin
from wordgames.engine.hosting.roster.nicknames import read_nickname
from wordgames.engine.hosting.roster.pins import UNKNOWN_DEVICE, try_pin
from wordgames.engine.play.profile import GroupName
from wordgames.engine.play.seat import judge_for
from wordgames.engine.records.groups import Group, load_group
from wordgames.engine.records.roster import Member, editing_members, member_named, members_of
from wordgames.engine.records.store import Store


class ProofNeeded(Forbidden):
    """`needs` says what would let this device have the name: `pin`, `new_pin` or `approval`."""

    def __init__(self, message: str, needs: str) -> None:
        super().__init__(message)
        self.needs = needs


class KnownDevice(NamedTuple):
    id: str
    members: Collection[str]  # the ids of those whom it can switch to, who need no approval


class NameView(TypedDict):
    name: str
    taken: bool
    pin: bool


class JoinView(TypedDict):
    group: GroupName
    open: bool
    nicknames: bool
    require_pins: bool
    names: list[NameView]


def join_view(store: Store, group: Group) -> JoinView:
    """Return what someone who has the group's code may see."""
    members = present(members_of(store, group.id)) if group.joining else []
    return {
        "group": {"id": group.id, "name": group.name},
        "open": group.joining,
        "nicknames": group.joining and group.nicknames,
        "require_pins": group.require_pins,
        "names": [{"name": m.name, "taken": m.taken, "pin": m.pin is not None} for m in members],
    }


def join(
    store: Store, group: Group, name: str, pin: str | None, now: Moment, device: KnownDevice
) -> Member:
    """Take a free name and give it `pin`, or enter a taken one by its PIN.

    Raises ProofNeeded if a PIN is missing or wrong.
    """
    with editing_members(store, group.id) as members:
        member = member_named(members, name)
        if member is None or not member.taken:
            if not group.joining:
                raise Forbidden("Joining is closed. Ask your host to open it.")
            member = member or _newcomer(store, group, name, now)
            members[member.id] = admitted(_with_new_pin(group, member, pin))
            return members[member.id]
    if member.id in device.members:
        return switch_to(store, member, pin, now, device.id)
    return _on_pin(store, member, pin, now, admitted, UNKNOWN_DEVICE)


def join_by_key(store: Store, key: str) -> Member:
    """Admit the member whose personal link has this key. Raises NotFound."""
    group_id, _, rest = key.partition(".")
    player_id, _, secret = rest.partition(".")
    stale = NotFound("That link no longer works. Ask your host for a new one.")

    def holds(member: Member | None) -> bool:
        return bool(member and secret and compare_digest(member.key.encode(), secret.encode()))

    try:
        if not holds(members_of(store, group_id).get(player_id)):
            raise stale
    except NotFound:
        raise stale from None
    with editing_members(store, group_id) as members:
        if not holds(members.get(player_id)):
            raise stale
        member = members[player_id] = admitted(members[player_id])
    return member


def switch_to(store: Store, member: Member, pin: str | None, now: Moment, device: str) -> Member:
    """Switch a shared device to a member that it knows. A PIN guards them there too.

    Where the group requires PINs, a member who has none takes `pin` as theirs.
    """
    group = load_group(store, member.group)

    def guarded(same: Member) -> Member:
        return _with_new_pin(group, same, pin) if group.require_pins and not same.pin else same

    return _on_pin(store, member, pin, now, guarded, device)


def change_pin(
    store: Store, member: Member, old: str | None, new: str | None, now: Moment, device: str
) -> None:
    group = load_group(store, member.group)
    _on_pin(store, member, old, now, lambda same: _with_new_pin(group, same, new), device)


def sealed_member(store: Store, group_id: str, player_id: str, seal: str) -> Member | None:
    """Return the member that a device remembers, unless the host has since signed them out."""
    member = members_of(store, group_id).get(player_id)
    return member if member and seal and member.seal == seal else None


def _with_new_pin(group: Group, member: Member, pin: str | None) -> Member:
    if pin is None and group.require_pins:
        raise ProofNeeded("Everyone in this group has a PIN. Choose 4 to 8 digits.", "new_pin")
    return with_pin(member, pin)


def _newcomer(store: Store, group: Group, name: str, now: Moment) -> Member:
    if not group.nicknames:
        raise Forbidden("Pick your name from the list. If it isn't there, ask your host.")
    nickname = read_nickname(name, judge_for(store, group, now))
    return Member(group.id, token(), nickname, nickname=True)


def _on_pin(
    store: Store,
    who: Member,
    pin: str | None,
    now: Moment,
    change: Callable[[Member], Member],
    device: str,
) -> Member:
    """Change a member if this is their PIN or, on a device that knows them, if they have none."""
    member = member_of(members_of(store, who.group), who.id)
    if member.pin is None and device == UNKNOWN_DEVICE:
        raise ProofNeeded("That name is in use. If it is yours, ask your host.", "approval")
    if member.pin is not None and pin is None:
        raise ProofNeeded("That name has a PIN. Type it to go on.", "pin")
    wrong = ProofNeeded("That is not the PIN. If you have forgotten it, ask your host.", "pin")
    if member.pin is not None and not try_pin(store, member, pin or "", device, now):
        raise wrong
    with editing_members(store, who.group) as members:
        latest = member_of(members, who.id)
        if latest.pin != member.pin:  # it was changed just now
            raise wrong
        members[who.id] = change(latest)
    return members[who.id]

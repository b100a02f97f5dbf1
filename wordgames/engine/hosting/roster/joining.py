"""Letting a device play as a member: by a free name, a nickname, a PIN or a personal link."""

from collections.abc import Callable, Collection
from hmac import compare_digest
from typing import TypedDict

from msgspec.structs import replace

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Forbidden, NotFound
from wordgames.engine.hosting.accounts.attempts import Strikes
from wordgames.engine.hosting.roster.members import admitted, has_pin, member_of, present, with_pin
from wordgames.engine.hosting.roster.nicknames import read_nickname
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
    store: Store, group: Group, name: str, pin: str | None, now: Moment, known: Collection[str] = ()
) -> Member:
    """Take a free name and give it `pin`, or enter a taken one by its PIN.

    `known` has the ids of the members whom the device can switch to, who need no approval.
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
    if member.id in known:
        return switch_to(store, member, pin, now)
    return _on_pin(store, member, pin, now, admitted, or_none=False)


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


def switch_to(store: Store, member: Member, pin: str | None, now: Moment) -> Member:
    """Switch a shared device to a member that it knows. A PIN guards them there too.

    Where the group requires PINs, a member who has none takes `pin` as theirs.
    """
    group = load_group(store, member.group)

    def guarded(same: Member) -> Member:
        return _with_new_pin(group, same, pin) if group.require_pins and not same.pin else same

    return _on_pin(store, member, pin, now, guarded, or_none=True)


def change_pin(store: Store, member: Member, old: str | None, new: str | None, now: Moment) -> None:
    group = load_group(store, member.group)
    _on_pin(store, member, old, now, lambda same: _with_new_pin(group, same, new), or_none=True)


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
    *,
    or_none: bool,
) -> Member:
    """Change a member if this is their PIN or, with `or_none`, if they have none."""
    with editing_members(store, who.group) as members:
        member = member_of(members, who.id)
        if member.pin is None and not or_none:
            raise ProofNeeded("That name is in use. If it is yours, ask your host.", "approval")
        if member.pin is not None and pin is None:
            raise ProofNeeded("That name has a PIN. Type it to go on.", "pin")
        strikes = Strikes(*member.strikes)
        strikes.check(now)
        if member.pin is None or has_pin(member, pin or ""):
            members[who.id] = change(replace(member, strikes=(0, 0)) if strikes.wrong else member)
            return members[who.id]
        members[who.id] = replace(member, strikes=strikes.another(now))
    raise ProofNeeded("That is not the PIN. If you have forgotten it, ask your host.", "pin")

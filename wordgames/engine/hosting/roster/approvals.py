"""A second device's request to play under a name that is in use, and the host's answer."""

from collections.abc import Collection, Mapping
from typing import TypedDict

from msgspec.structs import replace

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import Dice, token
from wordgames.engine.core.errors import Mistake
from wordgames.engine.hosting.roster.members import admitted, member_of
from wordgames.engine.hosting.roster.namesakes import namesakes
from wordgames.engine.records.device_requests import DeviceRequest, editing_requests, load_requests
from wordgames.engine.records.roster import Member, editing_members, member_named, members_of
from wordgames.engine.records.store import Store

REQUEST_SECONDS = 15 * 60
MOST_FOR_A_NAME = 3


class Namesake(TypedDict):
    id: str
    name: str


class RequestView(TypedDict):
    """A request that waits for the host."""

    id: str
    player: str
    name: str
    mark: str
    namesakes: list[Namesake]  # the others who might have tapped this name


def ask(store: Store, group_id: str, name: str, now: Moment) -> DeviceRequest:
    """Make a request. Raises a Mistake if the name is free."""
    member = member_named(members_of(store, group_id), name)
    if member is None or not member.taken:
        raise Mistake("Nobody is using that name, so there is nothing to ask for.")
    with editing_requests(store, group_id) as requests:
        requests[:] = [a for a in requests if _is_fresh(a, now)]
        rivals = [request for request in requests if request.player == member.id]
        if len(rivals) >= MOST_FOR_A_NAME:
            raise Mistake("Other devices are already asking for that name. Speak to your host.")
        marks = sorted({str(mark) for mark in range(10, 100)} - {a.mark for a in rivals})
        request = DeviceRequest(token(), member.id, Dice(token()).choice(marks), now)
        requests.append(request)
    return request


def withdraw(store: Store, group_id: str, request_id: str) -> None:
    """Take a request off the host's screen, unless it has gone already."""
    if any(request.id == request_id for request in load_requests(store, group_id)):
        decide(store, group_id, [request_id], approve=False)


def waiting(store: Store, group_id: str, now: Moment) -> list[RequestView]:
    """Return the requests that the host has yet to decide."""
    members = members_of(store, group_id)
    return [
        {
            "id": request.id,
            "player": member.id,
            "name": member.name,
            "mark": request.mark,
            "namesakes": [
                {"id": each.id, "name": each.name} for each in namesakes(members, member)
            ],
        }
        for request in load_requests(store, group_id)
        if _is_fresh(request, now) and not request.approved
        if (member := members.get(request.player)) and not member.removed
    ]


def decide(
    store: Store, group_id: str, ids: Collection[str], *, approve: bool, player: str | None = None
) -> None:
    """Refuse requests, or approve them. Raises a Mistake, and approves none, if one is unclear.

    Where pupils share a name, the host must say which `player` is asking.
    """
    with editing_requests(store, group_id) as requests:
        members = members_of(store, group_id)
        requests[:] = [
            _approved(request, members, player) if request.id in ids else request
            for request in requests
            if approve or request.id not in ids
        ]


def _approved(
    request: DeviceRequest, members: Mapping[str, Member], player: str | None
) -> DeviceRequest:
    asked_for = members.get(request.player)
    others = namesakes(members, asked_for) if asked_for else []
    if player is None and others:
        raise Mistake("More than one player has that name. Say which of them is asking.")
    if player not in (None, request.player, *(each.id for each in others)):
        raise Mistake("That player doesn't have the name that was asked for.")
    return replace(request, approved=True, player=player or request.player)


def answer(
    store: Store, group_id: str, request_id: str, now: Moment
) -> Member | DeviceRequest | None:
    """Return the member once approved, the request while it waits, and otherwise None.

    An approval is used up by being returned.
    """
    request = next((a for a in load_requests(store, group_id) if a.id == request_id), None)
    if request is None or not _is_fresh(request, now):
        return None
    if not request.approved:
        return request
    with editing_requests(store, group_id) as requests:
        if request not in requests:
            return None
        requests.remove(request)
    with editing_members(store, group_id) as members:
        member = members[request.player] = admitted(member_of(members, request.player))
    return member


def drop_requests(store: Store, group_id: str, player_id: str | None = None) -> None:
    """Drop one player's requests, or everyone's."""
    with editing_requests(store, group_id) as requests:
        requests[:] = [request for request in requests if player_id not in (None, request.player)]


def _is_fresh(request: DeviceRequest, now: Moment) -> bool:
    return abs(now - request.at) < REQUEST_SECONDS

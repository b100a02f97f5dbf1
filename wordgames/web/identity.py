"""Who is calling. A signed cookie holds the browser's guest, and the members who have used it."""

from contextlib import suppress

from flask import Response, after_this_request, request, session

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import zone_named
from wordgames.engine.core.errors import Damaged, Forbidden, Mistake, NotFound
from wordgames.engine.hosting.roster import joining, returning
from wordgames.engine.hosting.roster.claims import has_rounds
from wordgames.engine.hosting.roster.signed_out import SignedOut, why_signed_out
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.groups import HOME, load_group
from wordgames.engine.records.players import Player, new_guest
from wordgames.engine.records.roster import Member
from wordgames.web.http.limits import NEW_PLAYERS, Rate
from wordgames.web.serving.reach import is_own_address
from wordgames.web.site import site

# A cookie holds 4 KB.
MOST_ON_A_DEVICE = 40


def current_guest() -> Player:
    """Return this browser's own guest, who is made on first sight."""
    if "guest" not in session:
        session.permanent = True
        session["guest"] = new_guest().id
    return Player(HOME, session["guest"], band=Band(session["band"]) if "band" in session else None)


def choose_band(band: Band) -> None:
    """Keep a guest's band in their cookie. Raises Forbidden for a member."""
    if current_member():
        raise Forbidden("Your host chooses your age band.")
    session["band"] = band.value


def current_member() -> Member | None:
    """Return the member who is playing, or None for the guest or one who was signed out."""
    return _unsealed(session["members"][0]) if session.get("joined") else None


def signed_out() -> SignedOut | None:
    """Say why the member who was playing no longer is, until the device chooses another player."""
    if not session.get("joined") or current_member():
        return None
    group_id, player_id, _ = session["members"][0].split(".")
    return why_signed_out(site().store, group_id, player_id, session.get("code", ""))


def known_members() -> list[Member]:
    """Return the members whom this device can switch to, the latest first."""
    members = []
    for ticket in session.get("members", ()):
        # One class's damaged files must not keep another off a shared device.
        with suppress(Damaged, NotFound):
            if member := _unsealed(ticket):
                load_group(site().store, member.group)
                members.append(member)
    return members


def known_device() -> joining.KnownDevice:
    return joining.KnownDevice(current_guest().id, [member.id for member in known_members()])


def note_address(member: Member | None) -> None:
    """Record which address a member's cookie belongs to, so that a change can be noticed."""
    address = request.host.partition(":")[0]
    if member and address != member.address and is_own_address(address):
        returning.note_address(site().store, member, address)


def play_as(member: Member | None) -> None:
    if member:
        _remember([member, *(other for other in known_members() if other.id != member.id)])
        session["code"] = load_group(site().store, member.group).code
    session["joined"] = member is not None


def forget(member: Member) -> None:
    playing = current_member()
    _remember([other for other in known_members() if other.id != member.id])
    session["joined"] = playing is not None and playing.id != member.id


def _remember(members: list[Member]) -> None:
    session.permanent = True
    tickets = [f"{member.group}.{member.id}.{member.seal}" for member in members]
    in_doubt = filter(_is_in_doubt, session.get("members", ()))
    session["members"] = [*tickets, *in_doubt][:MOST_ON_A_DEVICE]


def _is_in_doubt(ticket: str) -> bool:
    """Return whether a member can't be checked until their group's files are mended."""
    try:
        if member := _unsealed(ticket):
            load_group(site().store, member.group)
    except Mistake as error:
        return isinstance(error, Damaged)
    return False


def _unsealed(ticket: str) -> Member | None:
    return joining.sealed_member(site().store, *ticket.split("."))


def current_seat(zone: str | None = None) -> Seat:
    """Return the caller's seat. A time zone, given here or as `?tz=`, is remembered."""
    zone_named(zone or None)
    zone = zone or browsers_zone()
    if zone and zone != session.get("tz"):
        session["tz"] = zone
    store, member = site().store, current_member()
    player = member.player if member else current_guest()
    _check_player(player, None if member else signed_out())
    group = load_group(store, player.group)
    # A member can't claim a zone of their own, which would open tomorrow's puzzles early.
    own_zone = None if member else session.get("tz")
    return Seat(store, group, player, site().clock, own_zone, on_web=True)


def _check_player(player: Player, lapsed: SignedOut | None) -> None:
    """Tell the page who is playing. A signed-out device can read, but doesn't play as the guest."""

    @after_this_request
    def name_player(response: Response) -> Response:
        response.headers["Wordgames-Player"] = "signed-out" if lapsed else player.id
        return response

    if lapsed and "round_id" in (request.view_args or ()):
        raise NotFound(lapsed["message"])
    if lapsed and request.method != "GET":
        raise Forbidden(lapsed["message"])


def seat_within(rate: Rate, zone: str | None = None) -> Seat:
    """Return the caller's seat. Raises a 429 if they are going faster than this rate."""
    seat = current_seat(zone)
    limiter, player = site().limiter, seat.player
    # Anyone can be a new guest, with a new allowance, so their address pays for the first use.
    is_new = seat.is_web_guest and not limiter.has_counted(rate, player.id)
    if is_new and not has_rounds(seat.store, player):
        limiter.spend(NEW_PLAYERS, request.remote_addr or "")
    limiter.spend(rate, player.id)
    return seat


def browsers_zone() -> str | None:
    """Return `?tz=`, or None if it is unknown: players can't help what their browsers say."""
    zone = request.args.get("tz") if request.query_string else None
    try:
        if zone and zone != session.get("tz"):
            zone_named(zone)
    except Mistake:
        return None
    return zone


def renew_cookie() -> None:
    """Start the cookie's 400 days again, at this address."""
    session.modified = True
    note_address(current_member())

"""Trying a member's PIN, and slowing down those who guess.

Each device that the member has signed in on has a count of its own, so guesses made elsewhere can't
lock them out of it. All other devices share one count, since a new device costs nothing.
"""

from contextlib import suppress
from threading import Lock

from msgspec.structs import replace

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import StoreError
from wordgames.engine.hosting.accounts.attempts import Strikes
from wordgames.engine.hosting.accounts.unsaved import Unsaved
from wordgames.engine.hosting.roster.members import has_pin
from wordgames.engine.records.roster import Member, editing_members
from wordgames.engine.records.store import Store

UNKNOWN_DEVICE = ""

_STRIKES: Unsaved[Strikes] = Unsaved()
_TRYING = Lock()


def try_pin(store: Store, member: Member, pin: str, device: str, now: Moment) -> bool:
    """Return whether this is the member's PIN. Raises TooSoon after too many wrong ones."""
    shared = device == UNKNOWN_DEVICE
    with _TRYING:
        stored = Strikes(*member.strikes) if shared else Strikes()
        strikes = _STRIKES.get(member.pin, device, stored)
        strikes.check(now)
        right = has_pin(member, pin)
        strikes = Strikes() if right else strikes.another(now)
        _STRIKES.set(member.pin, device, strikes)
    if shared and strikes != stored:
        # The shared count is saved so that it outlasts a restart. On a full disk it still counts.
        with suppress(StoreError), editing_members(store, member.group) as members:
            if (latest := members.get(member.id)) and latest.pin == member.pin:
                strikes = _STRIKES.get(member.pin, device, strikes)
                members[member.id] = replace(latest, strikes=strikes)
    return right

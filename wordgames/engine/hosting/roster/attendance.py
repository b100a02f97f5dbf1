"""Who has come today, and to the lesson that is on. Being signed in from last week is neither."""

from contextlib import suppress

from msgspec.structs import replace

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import StoreError
from wordgames.engine.records.groups import Group, load_group
from wordgames.engine.records.roster import Member, editing_members
from wordgames.engine.records.store import Store


def note_arrival(store: Store, member: Member, now: Moment) -> None:
    """Record that a member's device is open. It writes only once for each day and lesson."""
    group = load_group(store, member.group)
    today, run = group.today(now).isoformat(), group.live_run or member.came_to
    if (member.came_on, member.came_to) == (today, run):
        return
    # A full disk must not stop the member from seeing their lesson.
    with suppress(StoreError), editing_members(store, group.id) as members:
        if member.id in members:
            members[member.id] = replace(members[member.id], came_on=today, came_to=run)


def is_in_lesson(member: Member, run_id: str) -> bool:
    return bool(member.seal) and member.came_to == run_id


def is_here_today(member: Member, group: Group, now: Moment) -> bool:
    return bool(member.seal) and member.came_on == group.today(now).isoformat()

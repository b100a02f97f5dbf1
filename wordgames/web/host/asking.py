"""What the host's routes read from a request."""

from datetime import date

from flask import request
from werkzeug.exceptions import BadRequest

from wordgames.engine.dates import day_at, read_date, zone_named
from wordgames.engine.records.groups import Group
from wordgames.engine.service.boards import Roll
from wordgames.web.bodies import Body
from wordgames.web.site import site


def texts(body: Body, name: str) -> list[str]:
    """A field that is a list of text. Missing, it is empty."""
    items = body.get(name, list) or []
    found = [item for item in items if isinstance(item, str)]
    if len(found) < len(items):
        raise BadRequest(f"`{name}` must be a list of text.")
    return found


def roll_of(group: Group) -> Roll:
    now = site().clock()
    return Roll(site().store, group, now, day_at(now, zone_named(group.zone)))


def day_asked(group: Group) -> date:
    """`?date=`, or the group's today."""
    text = request.args.get("date")
    return read_date(text) if text else roll_of(group).today

"""What the host's routes read from a request."""

from datetime import date

from flask import request

from wordgames.engine.core.bands import Band, read_band
from wordgames.engine.core.dates import read_date
from wordgames.engine.core.judge import Judge
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.audience import for_audience
from wordgames.engine.play.seat import judge_for
from wordgames.engine.play.standings.boards import BoardScope
from wordgames.engine.records.groups import Group
from wordgames.web.host import hosted_group
from wordgames.web.site import site


def board_scope(group: Group) -> BoardScope:
    return BoardScope.for_host(site().store, group, site().clock())


def date_asked(name: str) -> date | None:
    return read_date(request.args[name]) if request.args.get(name) else None


def day_asked(group: Group) -> date:
    """Return `?date=`, or else the group's today."""
    return date_asked("date") or group.today(site().clock())


def band_asked() -> Band | None:
    """Return `?band=`, or None if it is not given."""
    return read_band(request.args["band"]) if request.args.get("band") else None


def separator_asked() -> str:
    """Return what goes between a CSV's columns."""
    return ";" if request.args.get("semicolons") == "true" else ","


def judge_of(group_id: str | None, band: Band | None = None) -> Judge:
    """Return the judge under a group's house rules, or under none if no group is given."""
    if not group_id:
        return for_audience(open_lexicon(), band or Band.ADULT)
    return judge_for(site().store, hosted_group(group_id), site().clock(), band=band)

"""Dates and time zones."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from wordgames.engine.core.errors import Mistake

Moment = float  # seconds since 1970, UTC

FIRST_DAY = date(2000, 1, 1)
LAST_DAY = date(2169, 12, 31)  # a puzzle code has room for no more
LONGEST_RANGE = 3653  # ten years


def read_date(text: str) -> date:
    try:
        if not re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip(), re.ASCII):
            raise ValueError(text)
        return _in_calendar(date.fromisoformat(text.strip()))
    except ValueError:
        raise Mistake("That is not a date. Write it as YYYY-MM-DD, such as 2026-03-14.") from None


def _in_calendar(day: date) -> date:
    if not FIRST_DAY <= day <= LAST_DAY:
        raise Mistake(f"The calendar runs from {FIRST_DAY} to {LAST_DAY}.")
    return day


def date_range(first: date, days: int) -> list[date]:
    if not 1 <= days <= LONGEST_RANGE:
        raise Mistake(f"A range is from 1 to {LONGEST_RANGE} days, which is ten years.")
    return [_in_calendar(first + timedelta(days=offset)) for offset in range(days)]


def read_month(text: str) -> list[date]:
    """Return the days of a month written as `2026-03`."""
    if not re.fullmatch(r"\d{4}-(0[1-9]|1[0-2])", text, re.ASCII):
        raise Mistake("That is not a month. Write it as YYYY-MM, such as 2026-03.")
    first = read_date(f"{text}-01")
    days = (first + timedelta(days=offset) for offset in range(31))
    return [day for day in days if day.month == first.month]


def zone_named(name: str | None) -> tzinfo | None:
    """Return the zone with this IANA name, or None for the machine's own. Raises a Mistake."""
    if name is None:
        return None
    from zoneinfo import ZoneInfo

    try:
        if not re.fullmatch(r"[\w+-]{1,30}(/[\w+-]{1,30}){0,2}", name, re.ASCII):
            raise ValueError(name)
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise Mistake("That is not a time zone. Use a name such as Europe/London.") from None


def day_at(now: Moment, zone: tzinfo | None) -> date:
    return datetime.fromtimestamp(now, zone).date()


def end_of(day: date, zone: tzinfo | None) -> Moment:
    return datetime.combine(day + timedelta(days=1), time(), zone).timestamp()


def latest_day(now: Moment) -> date:
    """Return the last date that has begun anywhere. The earliest zone is 14 hours ahead of UTC."""
    return day_at(now + 14 * 3600, UTC)


def end_everywhere(day: date) -> Moment:
    """Return when the date has ended in every zone, which is at 12:00 UTC on the next day."""
    return end_of(day, UTC) + 12 * 3600


def ended_everywhere(day: date, now: Moment) -> bool:
    return now >= end_everywhere(day)

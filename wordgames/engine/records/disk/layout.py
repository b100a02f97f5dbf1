"""Which files in the data folder are ours. Anything else there is left alone.

The store refuses to write a record that `RECORDS` doesn't list, so a backup can't miss one.
"""

import re
from functools import cache

GUESTS_GROUP = "home"  # it has no founding and can't be erased

# Rounds come before the rosters and puzzles that they refer to. A backup packs in this order, so
# whatever is played meanwhile, no round in it lacks its player or its puzzle.
RECORDS = (
    "groups/ID/players/ID/MONTH/NAME.json",
    "groups/ID/players/ID/saved.json",
    "groups/ID/archive/DATE.json",
    "groups/ID/runs/ID.json",
    "groups/ID/homework/ID.json",
    "groups/ID/front.json",
    "groups/ID/appeals.json",
    "groups/ID/requests.json",
    "groups/ID/rules.json",
    "groups/ID/roster.json",
    "groups/ID/group.json",
    "lessons/HEX.json",
    "lists/HEX.json",
    "host.json",
    "secret.json",
    "store.json",
)
# These can be worked out again, so a backup leaves them out.
CACHES = ("groups/ID/players/ID/summaries/NAME.json",)

_PARTS = {
    "ID": "[a-z0-9]{1,32}",
    "HEX": "[0-9a-f]{8,32}",
    "MONTH": "[0-9]{4}-[0-9]{2}",
    "DATE": "[0-9]{4}-[0-9]{2}-[0-9]{2}",
    "NAME": "[a-z0-9][a-z0-9_-]{0,63}",
}


def is_record(name: str) -> bool:
    """Return whether this path, given from the data folder with slashes, is a record's."""
    return matcher(*RECORDS).fullmatch(name) is not None


def is_ours(name: str) -> bool:
    """Return whether this path is a record's, a cache's, a lock's or a draft's."""
    folder, slash, file = name.rpartition("/")
    if draft := re.fullmatch(r"\.(.+\.json)\.[\d-]+\.tmp", file):
        name = f"{folder}{slash}{draft[1]}"
    return file == ".lock" or matcher(*RECORDS, *CACHES).fullmatch(name) is not None


@cache
def matcher(*patterns: str) -> re.Pattern[str]:
    """Return an expression that matches any of these patterns, or of their parts."""
    either = "|".join(map(re.escape, patterns))
    return re.compile(re.sub("[A-Z]+", lambda part: _PARTS[part[0]], either))

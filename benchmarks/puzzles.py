"""Making dailies, from a cold start, beside the cost of importing click and TinyDB."""

import sys
from collections.abc import Iterator
from statistics import median

from benchmarks.figure import Figure
from benchmarks.startup import BASELINE, WORDGAMES, run

OPEN_A_DAY = """
import os, sys
from datetime import date
from pathlib import Path
from wordgames.engine.records.groups import HOME, Group
from wordgames.engine.records.store import Store
from wordgames.engine.play.seat import calendar_for
calendar = calendar_for(Store(Path(os.environ["WORDGAMES_DATA"])), Group(HOME), 0)
for slot in calendar.slots():
    calendar.open(date(2027, 1, int(sys.argv[1])), slot)
"""


def figures() -> Iterator[Figure]:
    bare = median(run(BASELINE)[0] for _ in range(10))
    baseline = f"{bare * 1000:.0f} ms to import click and tinydb"
    day = max(run([sys.executable, "-c", OPEN_A_DAY, str(n)])[0] for n in range(1, 31))
    yield Figure(
        "A day's five puzzles made and stored, slowest of 30",
        f"{day:.2f} s, {day / bare:.1f}×",
        baseline,
        "0.5 s",
        day < 0.5,
    )
    year, _ = run([WORDGAMES, "daily", "--date", "2027-01-01", "--days", "365", "--json"])
    yield Figure(
        "A year's puzzles with pars",
        f"{year:.0f} s, {year / bare:.0f}×",
        baseline,
        "300 s",
        year < 300,
    )

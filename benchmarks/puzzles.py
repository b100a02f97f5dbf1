"""Making dailies, from a cold start, beside the cost of importing click and TinyDB."""

import subprocess
import sys
from collections.abc import Iterator
from statistics import median

from benchmarks.figure import Figure
from benchmarks.startup import BASELINE, WORDGAMES, run
from wordgames.engine.games.ladder.puzzle import TIERS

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
LADDER_PAR = """
import sys, time
from wordgames.engine.games.ladder.seeds import seeds
from wordgames.engine.games.ladder.solver import par_round
from wordgames.engine.lexicon import open_lexicon
tier, judge = sys.argv[1], open_lexicon()
seed, began = seeds(tier)[int(sys.argv[2])], time.perf_counter()
par_round(seed, tier, judge)
print(time.perf_counter() - began)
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
    pars = [
        float(subprocess.check_output([sys.executable, "-c", LADDER_PAR, tier, str(place)]))
        for tier in TIERS
        for place in range(0, 300, 30)
    ]
    yield Figure(
        "A Ladder's par with nothing cached, median and slowest of 30",
        f"{median(pars) * 1000:.0f} ms and {max(pars) * 1000:.0f} ms, {max(pars) / bare:.2f}×",
        baseline,
        "1×",
        max(pars) < bare,
    )
    year, _ = run([WORDGAMES, "daily", "--date", "2027-01-01", "--days", "365", "--json"])
    yield Figure(
        "A year's puzzles with pars",
        f"{year:.0f} s, {year / bare:.0f}×",
        baseline,
        "300 s",
        year < 300,
    )

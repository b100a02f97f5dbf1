"""From the command to its first prompt, beside the cost of importing click and TinyDB.

Each run has an empty data folder, so it also makes and stores the day's puzzle. With no input it
ends at the prompt.
"""

import compileall
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import wordgames
from benchmarks.figure import Figure

RUNS = 20
WORDGAMES = str(Path(sys.executable).with_name("wordgames"))
BASELINE = [sys.executable, "-c", "import click, tinydb"]
TARGET = 2.2
OPENING_TARGET = 0.13  # 10 ms, where the baseline takes 76
COMMANDS = (
    "play trimtram",
    "play polyphonia",
    "play ladder",
    "solve polyphonia --start glacier --goal sing",
)
OPENING = """
import time, wordgames.engine.core.text.words
began = time.perf_counter()
from wordgames.engine.lexicon import open_lexicon
open_lexicon().knows("word")
print(time.perf_counter() - began)
"""


def run(command: list[str]) -> tuple[float, float]:
    """Seconds taken, and peak megabytes."""
    with TemporaryDirectory() as folder:
        environment = os.environ | {"WORDGAMES_DATA": folder}
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
        began = time.perf_counter()
        process = subprocess.Popen(command, env=environment, **quiet)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        process.returncode = status
    if status:
        raise subprocess.CalledProcessError(status, command)
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def figures() -> Iterator[Figure]:
    compileall.compile_dir(Path(wordgames.__file__).parent, quiet=1)  # as installing does
    peaks, bare_peaks = [], []
    for arguments in COMMANDS:
        pairs = [(run([WORDGAMES, *arguments.split()]), run(BASELINE)) for _ in range(RUNS)]
        ours, bare = (median(seconds for seconds, _ in runs) for runs in zip(*pairs, strict=True))
        peaks += [peak for (_, peak), _ in pairs]
        bare_peaks += [peak for _, (_, peak) in pairs]
        yield Figure(
            f"Start-up: `{arguments.partition(' --')[0]}`",
            f"{ours * 1000:.0f} ms, {ours / bare:.2f}×",
            f"{bare * 1000:.0f} ms to import click and tinydb",
            f"{TARGET}×",
            ours / bare <= TARGET,
        )
    peak = max(peaks)
    yield Figure("Peak memory", f"{peak:.0f} MB", f"{max(bare_peaks):.0f} MB", "80 MB", peak < 80)
    command = [sys.executable, "-c", f"import click, tinydb\n{OPENING}"]
    opening = median(float(subprocess.check_output(command)) for _ in range(RUNS))
    yield Figure(
        "Importing and opening the lexicon",
        f"{opening * 1000:.1f} ms, {opening / bare:.2f}×",
        f"{bare * 1000:.0f} ms to import click and tinydb",
        f"{OPENING_TARGET}×",
        opening / bare <= OPENING_TARGET,
    )

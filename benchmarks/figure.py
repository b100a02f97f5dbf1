"""One measurement beside its baseline from the same run."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    measured: str  # with its unit and, for a speed, its ratio to the baseline
    baseline: str
    target: str
    met: bool

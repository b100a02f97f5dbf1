"""Work that is slow on purpose, and cheaper forms of it for the tests that are about other things.

A test marked `full_cost` gets the real ones. So does a program that a test starts afresh, unless
it is started as `python -m tests.savings MODULE ARGUMENT...`.
"""

import os
import runpy
import sys
from functools import cache

from wordgames.engine.core.setter import SOLVERS_SALT
from wordgames.engine.games.trimtram.solver import par
from wordgames.engine.games.trimtram.state import TrimTramState
from wordgames.engine.hosting.accounts import account


@cache
def _par_of_one_round(puzzle, judge):
    # One round can be lost, but a real par, being a mean, is never nought.
    return float(par.final_score(TrimTramState(puzzle, False, SOLVERS_SALT), judge) or 1)


CHEAP = {
    (account, "_COST"): 16,
    (par, "_par"): _par_of_one_round,
    (os, "fsync"): lambda _descriptor: None,  # Only a power cut could tell the difference.
}
REAL = {place: getattr(*place) for place in CHEAP}


def use(forms):
    for place, form in forms.items():
        setattr(*place, form)


if __name__ == "__main__":
    use(CHEAP)
    runpy.run_module(sys.argv.pop(1), run_name="__main__")

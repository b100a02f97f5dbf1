"""Work that is slow on purpose, and cheaper forms of it for the tests that are about other things.

A test marked `full_cost` gets the real ones, as does any program that a test starts afresh.
"""

import os
from functools import cache

from wordgames.engine.core.setter import SOLVERS_SALT
from wordgames.engine.games.trimtram.solver import par
from wordgames.engine.games.trimtram.state import TrimTramState
from wordgames.engine.hosting.accounts import account


@cache
def _par_of_one_round(puzzle, judge):
    return float(par.final_score(TrimTramState(puzzle, False, SOLVERS_SALT), judge))


def economise(monkeypatch):
    monkeypatch.setattr(account, "_COST", 16)
    monkeypatch.setattr(par, "_par", _par_of_one_round)
    # Only a power cut could tell the difference.
    monkeypatch.setattr(os, "fsync", lambda _descriptor: None)

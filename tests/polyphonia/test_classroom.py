"""Puzzles made from a host's list."""

from itertools import islice

import pytest

from wordgames.engine.core.dice import Dice
from wordgames.engine.games.polyphonia.classroom import puzzles_from
from wordgames.engine.lexicon import open_lexicon

LIST = ["brave", "castle", "dragon", "forest", "golden", "knight", "magic", "palace", "journey"]


@pytest.mark.parametrize(("level", "pars"), [("", (3, 4)), ("medium", (4, 5)), ("hard", (5, 6))])
def test_a_lists_puzzles_have_pars_in_range_and_its_own_goals_come_first(level, pars):
    puzzles = list(islice(puzzles_from(LIST, level, Dice("test"), open_lexicon()), 40))
    assert all(puzzle.par in pars and puzzle.start in LIST for puzzle in puzzles)
    own_goals = [puzzle.goal in LIST for puzzle in puzzles]
    assert own_goals[0]

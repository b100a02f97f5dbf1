"""What a calendar deals when a turn's own entry is spoilt."""

from itertools import islice

import pytest

from wordgames.engine.core.turns import in_turn

POOL = [f"entry {number}" for number in range(600)]


@pytest.mark.parametrize("seed", ["", "secret"])
def test_a_weeks_turns_share_no_entry_even_if_their_first_stand_ins_are_spoilt(seed):
    turns = [list(islice(in_turn(POOL, seed, "game", number), 4)) for number in range(120)]
    for start in range(len(turns) - 6):
        week = [entry for turn in turns[start : start + 7] for entry in turn]
        assert len(set(week)) == len(week)


@pytest.mark.parametrize("seed", ["", "secret"])
@pytest.mark.parametrize("size", [1, 5, 600])
def test_every_entry_is_offered_in_the_end(seed, size):
    assert set(in_turn(POOL[:size], seed, "game", 3)) == set(POOL[:size])

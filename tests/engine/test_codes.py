"""Puzzle codes carry what they are given, with room for games, levels and bands to come."""

from string import ascii_lowercase
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import begin
from wordgames.engine.core.dates import FIRST_DAY, LAST_DAY
from wordgames.engine.core.errors import Mistake
from wordgames.engine.games import REGISTRY
from wordgames.engine.play.rounds.codes import Coded, read_code, write_code

LATER_GAMES = {f"game{number}": "later" for number in range(64 - len(REGISTRY))}
WORDS = st.lists(st.text(ascii_lowercase, min_size=1, max_size=20), min_size=1, max_size=3)


@st.composite
def codes(draw):
    day = draw(st.none() | st.dates(FIRST_DAY, LAST_DAY))
    return Coded(
        game=draw(st.sampled_from([*REGISTRY, *LATER_GAMES])),
        level=draw(st.integers(0, 31)),
        words=tuple(draw(WORDS)),
        day=day,
        group=draw(st.none() | st.integers(0, 2**16 - 1)) if day else None,
        band=draw(st.integers(0, 15)),
    )


@given(codes())
def test_a_code_reads_back_as_it_was_written(coded):
    with patch.dict(REGISTRY, LATER_GAMES):
        assert read_code(write_code(coded)) == coded


@given(st.text("23456789BCDFGHJKMNPQRSTVWXZ- aé", max_size=150))
def test_any_text_is_a_code_or_a_clear_mistake(text):
    try:
        coded = read_code(text)
    except Mistake as mistake:
        coded = str(mistake)
    assert isinstance(coded, Coded) or "code" in coded


def test_a_code_of_a_later_game_or_level_says_that_it_may_be_newer(seat):
    with patch.dict(REGISTRY, LATER_GAMES):
        later_game = write_code(Coded("game20", 0, ("cat",)))
    for code in (later_game, write_code(Coded("ladder", 4, ("happy",)))):
        with pytest.raises(Mistake, match="newer wordgames"):
            begin(seat, code=code)


def test_what_has_no_room_is_never_written():
    with pytest.raises(ValueError, match="no room"):
        write_code(Coded("ladder", 32, ("happy",)))

import pytest

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Mistake, Refusal
from wordgames.engine.core.text.words import read_word
from wordgames.engine.games.trimtram.game import GAME
from wordgames.engine.play.rounds.codes import Coded, read_code, write_code


@pytest.mark.parametrize("typed", ["Well-Known ", "well‑known", "well–known"])
def test_a_hyphenated_word_is_one_word(typed):
    assert read_word(typed) == "well-known"


@pytest.mark.parametrize("typed", ["-", "well-", "-known", "well--known", "a-b-c-d-e", "a - b"])
def test_a_stray_hyphen_is_refused(typed):
    with pytest.raises(Refusal):
        read_word(typed)


def test_a_code_carries_a_hyphenated_word():
    coded = Coded("polyphonia", 1, ("jack-in-the-box", "x-ray"))
    assert read_code(write_code(coded)) == coded


def test_a_hyphen_is_no_tile(lexicon):
    with pytest.raises(Mistake, match="only the letters"):
        GAME.setter().compose(["crane", "crane-bdfghijkl"], "", Dice(), lexicon)

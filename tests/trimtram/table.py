"""A round of TrimTram to play move by move, with a chosen word and order of drawing."""

import pytest

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.game import Modes
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.round import Round
from wordgames.engine.games.trimtram.game import GAME

SETTER = GAME.setter()
URNS = {
    "float": "qfblboatccddeez",
    "terse": "eqetrsbbccddaaz",
    "mania": "maniabbccddeeff",
    "crypt": "cryptaabbddeeff",
    "candy": "candybbeeffgghh",
}


class Censor(Judge):
    """All that TrimTram asks of a judge."""

    def vouches(self, word):
        return False

    def refuses(self, word):
        return word == "zzzzz"

    def showable(self, word):
        return not self.refuses(word)

    def zipf(self, word):
        return 3.0


JUDGE = Censor()


def compose(*words):
    return SETTER.compose(words, "", Dice("test"), JUDGE)


def daily(number, seed="public"):
    return SETTER.daily(seed, number, "", JUDGE)


class Table:
    def __init__(self, puzzle="float", *, hard=False, salt="salt"):
        if isinstance(puzzle, str):
            puzzle = compose(puzzle, URNS[puzzle], "ordered")
        self.round = Round.begin(GAME, puzzle, Modes(hard=hard), salt)

    def play(self, *moves):
        for move in moves:
            self.round = self.round.play(move, JUDGE, now=0)
        return self

    def draw(self, count):
        return self.play(*["/draw"] * count)

    def refuses(self, move, reason):
        with pytest.raises(Refusal, match=reason):
            self.round.play(move, JUDGE, now=0)
        return self

    @property
    def view(self):
        return self.round.view(0)

    def __getitem__(self, field):
        return self.view[field]

    @property
    def hand(self):
        """Struck tiles are in capitals."""
        return "".join(t["letter"].upper() if t["struck"] else t["letter"] for t in self["hand"])

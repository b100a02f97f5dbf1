"""A small made-up thesaurus for the Ladder's tests."""

from tests.judges import MadeUpJudge, Table
from wordgames.engine.core.dice import Dice
from wordgames.engine.games.ladder.game import GAME

JUDGE = MadeUpJudge(
    """
    glad happy,cheery,elated,joyful,joyous thread
    glad sunny loose
    happy merry thread
    merry jolly thread
    jolly jovial thread
    jovial genial thread
    jolly cheery thread
    sunny bright thread
    happy bright loose
    elated bright thread
    happy colorful thread
    glad sad rift
    corn maize,corner thread
    """,
    words="table",
    spellings={"colourful": "colorful"},
    bases={"happier": "happy", "curses": "curse"},
    roots=["glad gladness", "joyful joyous"],
)

NONSENSE = [f"zz{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]


def compose(word="glad", judge=JUDGE):
    return GAME.setter().compose([word], "", Dice(), judge)


def table(word="glad", seconds=None, judge=JUDGE):
    return Table(GAME, compose(word, judge), judge, seconds)

"""A small made-up sky for Polyphonia's tests."""

from tests.judges import MadeUpJudge, Table
from wordgames.engine.core.dice import Dice
from wordgames.engine.games.polyphonia.game import GAME

JUDGE = MadeUpJudge(
    """
    cat hat,bat echo
    hat bat echo
    hat cap thread
    cap map echo
    map chart thread
    chart heart echo
    cat dog spark
    cat nap fusion
    nap map,cap echo
    cat pet root spark
    cat kitty thread root
    dog bone spark
    dog color spark?
    color chart fusion
    hot cold rift
    hot dog fusion
    cats bats echo
    island palm spark
    """,
    words="lonely",
    spellings={"colour": "color"},
    bases={"cats": "cat", "bats": "bat", "charts": "chart", "curses": "curse"},
    hidden="lewd",
)


def compose(start, goal, level="easy", judge=JUDGE):
    return GAME.setter().compose([start, goal], level, Dice(), judge)


def table(start="cat", goal="chart", level="easy", judge=JUDGE):
    return Table(GAME, compose(start, goal, level, judge), judge)

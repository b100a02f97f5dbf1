"""Making and solving the toy's puzzles."""

from tests.toy.engine.games.toy.state import GUESSES, ToyPuzzle
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.puzzle_words import check_showable, first_dealable
from wordgames.engine.core.setter import Setter, Solution
from wordgames.engine.core.turns import in_turn

WORDS = ("otter", "badger", "heron", "fox", "rabbit")
EASIEST = next(iter(GUESSES))


class ToySetter(Setter):
    def daily(self, seed, number, level, judge):
        return ToyPuzzle(
            level, first_dealable(in_turn(WORDS, seed, "toy", number), judge), judge.band
        )

    def endless(self, level, seen, dice, judge):
        fresh = [word for word in WORDS if word not in seen] or WORDS
        return ToyPuzzle(level or EASIEST, dice.choice(fresh), judge.band)

    def compose(self, words, level, dice, judge):
        check_showable(words[0], judge)
        if objection := self.objection(words[0], level, judge):
            raise Mistake(objection)
        return ToyPuzzle(level or EASIEST, words[0], judge.band)

    def objection(self, word, level, judge):
        return None if word in WORDS else "The toy hides only its own animals."

    def flaw(self, puzzle, judge):
        return None

    def solve(self, puzzle, judge):
        return Solution(None, puzzle.words, GUESSES[puzzle.level], {})

    def review(self, opening, events, judge):
        return {"summary": f"Words tried: {len(events)}."}

"""Making and solving the Ladder's puzzles."""

from collections.abc import Collection, Sequence
from functools import reduce
from typing import TypedDict

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.puzzle_words import check_showable, first_dealable
from wordgames.engine.core.setter import Setter, Solution
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.turns import calendar_name, in_turn
from wordgames.engine.games.ladder.puzzle import (
    ENTRIES,
    FEWEST_FIRSTS,
    LadderPuzzle,
    RungView,
    tiers_for,
)
from wordgames.engine.games.ladder.review import LadderReview, review
from wordgames.engine.games.ladder.seeds import grade, seeds
from wordgames.engine.games.ladder.solver import Best, par_round
from wordgames.engine.games.ladder.state import LadderEvent, LadderState, apply


class SolutionFacts(TypedDict):
    best: list[RungView]
    proven: bool


class LadderSetter(Setter[LadderPuzzle]):
    def daily(self, seed: str, number: int, level: str, judge: Judge) -> LadderPuzzle:
        turns = in_turn(seeds(level, judge.band), seed, calendar_name("ladder", judge.band), number)
        return _puzzle(judge.spelt(first_dealable(turns, judge)), level, judge)

    def endless(self, level: str, seen: Collection[str], dice: Dice, judge: Judge) -> LadderPuzzle:
        tiers = [level] if level else tiers_for(judge.band)
        pool = {judge.spelt(word): tier for tier in tiers for word in seeds(tier, judge.band)}
        word = first_dealable(sorted(dice.shuffled(list(pool)), key=seen.__contains__), judge)
        return _puzzle(word, pool[word], judge)

    def compose(self, words: Sequence[Word], level: str, dice: Dice, judge: Judge) -> LadderPuzzle:
        if len(words) != 1:
            raise Mistake("The Synonym Ladder takes one seed word.")
        (word,) = words
        check_showable(word, judge)
        puzzle = _puzzle(word, level or grade(word, judge), judge)
        if not puzzle.best:
            raise Mistake(f"The game knows no synonyms of {word}, so it can't be a seed.")
        return puzzle

    def objection(self, word: Word, level: str, judge: Judge) -> str | None:
        try:
            return self.flaw(self.compose([word], level, Dice(word), judge), judge)
        except Mistake as mistake:
            return str(mistake)

    def flaw(self, puzzle: LadderPuzzle, judge: Judge) -> str | None:
        best = Best(puzzle.best, proven=False)
        if best.is_full(puzzle.band):
            return None
        if best.firsts < FEWEST_FIRSTS:
            return f"The game knows fewer than {FEWEST_FIRSTS} true synonyms of {puzzle.word}."
        return f"Only {len(puzzle.best)} of the {ENTRIES} entries can land from {puzzle.word}."

    def solve(self, puzzle: LadderPuzzle, judge: Judge) -> Solution:
        best = par_round(puzzle.word, puzzle.level, judge)
        words = tuple(rung.word for rung in best.rungs)
        moves = words if len(words) == ENTRIES else (*words, "/giveup")
        return Solution(best.score, moves, best.score, solution_facts(best))

    def review(
        self, opening: LadderState, events: Sequence[LadderEvent], judge: Judge
    ) -> LadderReview:
        return review(reduce(apply, events, opening), judge)


def solution_facts(best: Best) -> SolutionFacts:
    return {"best": [rung.shown() for rung in best.rungs], "proven": best.proven}


def _puzzle(word: Word, tier: str, judge: Judge) -> LadderPuzzle:
    best = par_round(word, tier, judge)
    return LadderPuzzle(tier, word, best.score, best.rungs, judge.version, judge.band)

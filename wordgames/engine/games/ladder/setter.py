"""Making and solving the Ladder's puzzles."""

from collections.abc import Collection, Sequence
from functools import reduce
from typing import TypedDict

from wordgames.engine.core.dice import Dice, permuted
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.puzzle_words import check_showable, word_in_turn
from wordgames.engine.core.setter import Setter, Solution
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.ladder.puzzle import ENTRIES, TIERS, LadderPuzzle, RungView
from wordgames.engine.games.ladder.review import LadderReview, review
from wordgames.engine.games.ladder.seeds import grade, seeds
from wordgames.engine.games.ladder.solver import Best, best_round
from wordgames.engine.games.ladder.state import LadderEvent, LadderState, apply

FEWEST_FIRSTS = 3  # with fewer, a round hangs on guessing one word


class SolutionFacts(TypedDict):
    best: list[RungView]
    proven: bool


class LadderSetter(Setter[LadderPuzzle]):
    def daily(self, seed: str, number: int, level: str, judge: Judge) -> LadderPuzzle:
        words = permuted(seeds(level), seed, "ladder")
        return _puzzle(word_in_turn(words, number, judge), level, judge)

    def endless(self, level: str, seen: Collection[str], dice: Dice, judge: Judge) -> LadderPuzzle:
        pool = [(word, tier) for tier in ([level] if level else TIERS) for word in seeds(tier)]
        fresh = [(word, tier) for word, tier in pool if word not in seen] or pool
        word = word_in_turn([word for word, _ in fresh], dice.below(len(fresh)), judge)
        return _puzzle(word, dict(fresh)[word], judge)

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
        if len(puzzle.best) < ENTRIES:
            return f"Only {len(puzzle.best)} of the {ENTRIES} entries can land from {puzzle.word}."
        if sum(rung.order == 1 for rung in puzzle.best) < FEWEST_FIRSTS:
            return f"The game knows fewer than {FEWEST_FIRSTS} synonyms of {puzzle.word}."
        return None

    def solve(self, puzzle: LadderPuzzle, judge: Judge) -> Solution:
        best = best_round(puzzle.word, judge)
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
    best = best_round(word, judge)
    return LadderPuzzle(tier, word, best.score, best.rungs, judge.version)

"""Making and solving Polyphonia's puzzles."""

from collections.abc import Collection, Iterable, Sequence
from functools import reduce

from wordgames.engine.dice import Dice
from wordgames.engine.errors import Mistake
from wordgames.engine.game import Event, Json, Solution
from wordgames.engine.lexicon.judge import Judge
from wordgames.engine.polyphonia.atlas import Atlas
from wordgames.engine.polyphonia.constellation import Constellation, apply
from wordgames.engine.polyphonia.generator import Generator
from wordgames.engine.polyphonia.pairs import CYCLE, Pair, pairs_of_day
from wordgames.engine.polyphonia.puzzle import DIFFICULTIES, Crossing, key_of, words_of
from wordgames.engine.polyphonia.review import review
from wordgames.engine.polyphonia.views import listed
from wordgames.engine.vetting import check_showable
from wordgames.engine.words import Word


class CrossingSetter:
    def version(self, judge: Judge) -> str:
        return judge.version

    def daily(self, seed: str, number: int, level: str, judge: Judge) -> Crossing:
        puzzle = _choose(pairs_of_day(seed, number, level, judge), level, judge)
        return puzzle or self.endless(level, (), Dice(seed, "polyphonia", number, level), judge)

    def endless(self, level: str, seen: Collection[str], dice: Dice, judge: Judge) -> Crossing:
        level, first = level or "easy", dice.below(CYCLE * CYCLE)
        days = (pairs_of_day("endless", first + n, level, judge) for n in range(CYCLE))
        fresh = (pair for day in days for pair in day if key_of(pair) not in seen)
        if puzzle := _choose(fresh, level, judge):
            return puzzle
        if seen:
            return self.endless(level, (), dice, judge)
        raise Mistake(f"The lexicon has no fair puzzle on {level.title()}.")

    def compose(self, words: Sequence[Word], level: str, dice: Dice, judge: Judge) -> Crossing:
        if len(words) not in (1, 2):
            raise Mistake("Polyphonia takes a start word and a goal word.")
        for word in words:
            check_showable(word, judge)
        if len(words) == 1:
            return _from_start(words[0], level, dice, judge)
        start, goal = words
        if judge.spelling(start) == judge.spelling(goal):
            raise Mistake("The start and the goal must be different words.")
        level = level or "easy"
        route = Atlas(judge, DIFFICULTIES[level].allowed, obvious=True).best(start, goal) or ()
        return Crossing(level, start, goal, len(route) or None, route, judge.version)

    def objection(self, word: Word, level: str, judge: Judge) -> str | None:
        try:
            self.compose([word], level, Dice(word), judge)
        except Mistake as mistake:
            return str(mistake)
        return None

    def flaw(self, puzzle: Crossing, judge: Judge) -> str | None:
        ends = f"{puzzle.start} and {puzzle.goal} on {puzzle.level.title()}"
        if puzzle.par is None:
            return f"No route of obvious links joins {ends}."
        if judge.verdict(puzzle.start, puzzle.goal).named(puzzle.allowed):
            return f"A single link joins {ends}, so there is nothing to solve."
        return None

    def with_par(self, puzzle: Crossing, judge: Judge) -> Crossing:
        return puzzle

    def solve(self, puzzle: Crossing, judge: Judge) -> Solution:
        route, shortest = (
            Atlas(judge, puzzle.allowed, obvious=obvious).best(*puzzle.words) or ()
            for obvious in (True, False)
        )
        moves = tuple(step.word for step in route or shortest)
        facts = {
            "route": words_of(route),
            "steps": listed(route),
            "shortest": words_of(shortest),
            "shortest_steps": listed(shortest),
        }
        return Solution(len(route) or None, moves, len(moves), facts)

    def review(self, opening: Constellation, events: Sequence[Event], judge: Judge) -> Json:
        return review(reduce(apply, events, opening), judge)


def _choose(pairs: Iterable[Pair], level: str, judge: Judge) -> Crossing | None:
    generator = Generator(level, judge)
    return generator.choose(pair for pair in pairs if all(map(generator.suits, pair)))


def _from_start(start: Word, level: str, dice: Dice, judge: Judge) -> Crossing:
    """A fair puzzle from a chosen start. With no level, the easiest that has one."""
    for each in [level] if level else DIFFICULTIES:
        generator = Generator(each, judge)
        if puzzle := generator.choose(generator.pairs_from(start, dice)):
            return puzzle
    where = f" on {level.title()}" if level else ""
    raise Mistake(f"No fair goal can be reached from {start} by obvious links{where}.")

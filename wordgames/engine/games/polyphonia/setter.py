"""Making and solving Polyphonia's puzzles."""

from collections.abc import Collection, Iterable, Sequence
from functools import reduce

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.puzzle_words import check_showable
from wordgames.engine.core.setter import Setter, Solution
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.turns import calendar_name, in_turn
from wordgames.engine.games.polyphonia.pairs import pool, read_pair
from wordgames.engine.games.polyphonia.puzzle import (
    DIFFICULTIES,
    PolyphoniaPuzzle,
    key_of,
    words_of,
)
from wordgames.engine.games.polyphonia.review import PolyphoniaReview, review
from wordgames.engine.games.polyphonia.solver.generator import Generator
from wordgames.engine.games.polyphonia.solver.routes import RouteFinder
from wordgames.engine.games.polyphonia.state import PolyphoniaEvent, PolyphoniaState, apply
from wordgames.engine.games.polyphonia.views import Revealed, StarView, listed

SHORTLIST = 3  # goals at each par to choose among, for a chosen start


class SolutionFacts(Revealed):
    shortest: list[Word] | None
    shortest_steps: list[StarView]


class PolyphoniaSetter(Setter[PolyphoniaPuzzle]):
    def daily(self, seed: str, number: int, level: str, judge: Judge) -> PolyphoniaPuzzle:
        name = calendar_name("polyphonia", judge.band)
        return _first_fair(in_turn(pool(level, judge.band), seed, name, number), level, judge)

    def endless(
        self, level: str, seen: Collection[str], dice: Dice, judge: Judge
    ) -> PolyphoniaPuzzle:
        level = level or "easy"
        entries = dice.shuffled(pool(level, judge.band))
        entries.sort(key=lambda entry: key_of(map(judge.spelt, read_pair(entry))) in seen)
        return _first_fair(entries, level, judge)

    def compose(
        self, words: Sequence[Word], level: str, dice: Dice, judge: Judge
    ) -> PolyphoniaPuzzle:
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
        route = (
            RouteFinder(judge, DIFFICULTIES[level].allowed, obvious=True).best(start, goal) or ()
        )
        return PolyphoniaPuzzle(
            level, start, goal, len(route) or None, route, judge.version, judge.band
        )

    def objection(self, word: Word, level: str, judge: Judge) -> str | None:
        try:
            self.compose([word], level, Dice(word), judge)
        except Mistake as mistake:
            return str(mistake)
        return None

    def flaw(self, puzzle: PolyphoniaPuzzle, judge: Judge) -> str | None:
        ends = f"{puzzle.start} and {puzzle.goal} on {puzzle.level.title()}"
        if puzzle.par is None:
            return f"No route of obvious links joins {ends}."
        if judge.verdict(puzzle.start, puzzle.goal).named(puzzle.allowed):
            return f"A single link joins {ends}, so there is nothing to solve."
        return None

    def solve(self, puzzle: PolyphoniaPuzzle, judge: Judge) -> Solution:
        facts = solution_facts(puzzle, judge)
        moves = tuple(step["word"] for step in facts["steps"] or facts["shortest_steps"])
        return Solution(len(facts["steps"]) or None, moves, len(moves), facts)

    def review(
        self, opening: PolyphoniaState, events: Sequence[PolyphoniaEvent], judge: Judge
    ) -> PolyphoniaReview:
        return review(reduce(apply, events, opening), judge)


def solution_facts(puzzle: PolyphoniaPuzzle, judge: Judge) -> SolutionFacts:
    """Find the best route of obvious links, and the shortest of any accepted links."""
    route, shortest = (
        RouteFinder(judge, puzzle.allowed, obvious=obvious).best(*puzzle.words) or ()
        for obvious in (True, False)
    )
    return {
        "route": words_of(route),
        "steps": listed(route),
        "shortest": words_of(shortest),
        "shortest_steps": listed(shortest),
    }


def _first_fair(entries: Iterable[str], level: str, judge: Judge) -> PolyphoniaPuzzle:
    """Return the first fair pair's puzzle. House rules may have spoilt some of the pool."""
    generator = Generator(level, judge)
    for start, goal in map(read_pair, entries):
        if judge.refuses(start) or judge.refuses(goal):
            continue
        if candidate := generator.assess(judge.spelt(start), judge.spelt(goal)):
            return candidate.puzzle
    raise Mistake(f"These word lists allow no fair puzzle on {level.title()}.")


def _from_start(start: Word, level: str, dice: Dice, judge: Judge) -> PolyphoniaPuzzle:
    """Return a fair puzzle from a chosen start, by default at the easiest level that has one."""
    for each in [level] if level else DIFFICULTIES:
        if candidates := list(Generator(each, judge).candidates(start, SHORTLIST, dice)):
            return min(candidates).puzzle
    where = f" on {level.title()}" if level else ""
    raise Mistake(f"No fair goal can be reached from {start} by obvious links{where}.")

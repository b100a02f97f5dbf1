"""Making TrimTram's puzzles. The solver is loaded only for a par, a solution or a review."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from wordgames.engine.core.dice import Dice, permuted
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.puzzle_words import word_in_turn
from wordgames.engine.core.setter import Setter, Solution
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import Review
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.clues.marks import LENGTH
from wordgames.engine.games.trimtram.puzzle import TrimTramPuzzle, urn_fault
from wordgames.engine.games.trimtram.state import TrimTramEvent, TrimTramState
from wordgames.engine.games.trimtram.urn import pack_urn

ORDERED = "ordered"  # as a third word to `compose`: draw the tiles in the order given


class TrimTramSetter(Setter[TrimTramPuzzle]):
    def daily(self, seed: str, number: int, level: str, judge: Judge) -> TrimTramPuzzle:
        answer = word_in_turn(_cycle(seed), number, judge)
        return _puzzle(answer, pack_urn(answer, Dice(seed, "trimtram", number)))

    def endless(
        self, level: str, seen: Collection[str], dice: Dice, judge: Judge
    ) -> TrimTramPuzzle:
        pool, played = lists.answers(lists.CELLAR), set(seen)
        fresh = [word for word in pool if word not in played] or pool
        answer = word_in_turn(fresh, dice.below(len(fresh)), judge)
        return _puzzle(answer, pack_urn(answer, dice))

    def compose(
        self, words: Sequence[Word], level: str, dice: Dice, judge: Judge
    ) -> TrimTramPuzzle:
        if not words or tuple(words[2:]) not in ((), (ORDERED,)):
            raise Mistake("A TrimTram puzzle is a word and, if you like, its 15 tiles.")
        answer = words[0]
        if objection := self.objection(answer, level, judge):
            raise Mistake(objection)
        tiles = words[1] if words[1:] else pack_urn(answer, dice)
        if fault := urn_fault(answer, tiles):
            raise Mistake(fault)
        return _puzzle(answer, tiles)._replace(order=tiles if words[2:] else "")

    def objection(self, word: Word, level: str, judge: Judge) -> str | None:
        if judge.refuses(word) or word in lists.words(lists.UNSHOWN):
            return "That word can't be an answer."
        if len(word) != LENGTH:
            return f"A TrimTram word has five letters, not {len(word)}."
        if not lists.is_valid_guess(word):
            return "That word isn't in TrimTram's dictionary."
        return None

    def flaw(self, puzzle: TrimTramPuzzle, judge: Judge) -> str | None:
        return self.objection(puzzle.answer, "", judge) or urn_fault(puzzle.answer, puzzle.tiles)

    def version(self, judge: Judge) -> str:
        return lists.version()

    def with_par(self, puzzle: TrimTramPuzzle, judge: Judge) -> TrimTramPuzzle:
        # The lists may have changed since the puzzle was stored, and even have lost its word.
        if puzzle.par is not None or self.objection(puzzle.answer, "", judge):
            return puzzle
        from wordgames.engine.games.trimtram.solver.par import par

        return puzzle._replace(par=par(_puzzle(*puzzle.words), judge), lexicon=lists.version())

    def solve(self, puzzle: TrimTramPuzzle, judge: Judge) -> Solution:
        from wordgames.engine.games.trimtram.solver.par import solution

        return solution(_puzzle(*puzzle.words)._replace(order=puzzle.order), judge)

    def review(
        self, opening: TrimTramState, events: Sequence[TrimTramEvent], judge: Judge
    ) -> Review:
        from wordgames.engine.games.trimtram.review import review

        return review(opening, events, judge)


def _puzzle(answer: Word, tiles: str) -> TrimTramPuzzle:
    return TrimTramPuzzle(
        answer, "".join(sorted(tiles)), lists.source_of(answer), lists.theme_of(answer)
    )


@lru_cache(maxsize=8)
def _cycle(seed: str) -> list[Word]:
    """Return the bank in a calendar's own order. No word comes back until all have been played."""
    return permuted(lists.words(lists.BANK), seed, "trimtram")

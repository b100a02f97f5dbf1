"""Making TrimTram's puzzles. The solver is loaded only for a par, a solution or a review."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.puzzle_words import first_dealable
from wordgames.engine.core.setter import Setter, Solution
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.turns import calendar_name, in_turn
from wordgames.engine.core.views import Review
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.clues.marks import LENGTH
from wordgames.engine.games.trimtram.puzzle import TrimTramPuzzle, urn_fault
from wordgames.engine.games.trimtram.state import TrimTramEvent, TrimTramState
from wordgames.engine.games.trimtram.urn import pack_urn

ORDERED = "ordered"  # as a third word to `compose`: draw the tiles in the order given


class TrimTramSetter(Setter[TrimTramPuzzle]):
    def daily(self, seed: str, number: int, level: str, judge: Judge) -> TrimTramPuzzle:
        turns = in_turn(
            lists.answers(lists.BANK, judge.band),
            seed,
            calendar_name("trimtram", judge.band),
            number,
        )
        answer = first_dealable(_as_spelt(turns, judge), judge)
        return _puzzle(answer, pack_urn(answer, Dice(seed, "trimtram", number)), judge)

    def endless(
        self, level: str, seen: Collection[str], dice: Dice, judge: Judge
    ) -> TrimTramPuzzle:
        # A guided band is shown the theme, which only the bank's words have.
        pool = lists.answers(lists.BANK if judge.band.guided else lists.CELLAR, judge.band)
        played = set(seen)
        words = sorted(dice.shuffled(pool), key=played.__contains__)
        answer = first_dealable(_as_spelt(words, judge), judge)
        return _puzzle(answer, pack_urn(answer, dice), judge)

    def compose(
        self, words: Sequence[Word], level: str, dice: Dice, judge: Judge
    ) -> TrimTramPuzzle:
        if not words or tuple(words[2:]) not in ((), (ORDERED,)):
            raise Mistake("A TrimTram puzzle is a word and, if you like, its 15 tiles.")
        if any("-" in word for word in words):
            raise Mistake("A TrimTram word and its tiles have only the letters A to Z.")
        answer = words[0]
        if objection := self.objection(answer, level, judge):
            raise Mistake(objection)
        tiles = words[1] if words[1:] else pack_urn(answer, dice)
        if fault := urn_fault(answer, tiles):
            raise Mistake(fault)
        return _puzzle(answer, tiles, judge)._replace(order=tiles if words[2:] else "")

    def objection(self, word: Word, level: str, judge: Judge) -> str | None:
        if judge.refuses(word) or word in lists.words(lists.UNSHOWN):
            return "That word can't be an answer."
        if "-" in word:
            return "A TrimTram word has no hyphen."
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

        return puzzle._replace(par=par(_relisted(puzzle), judge), lexicon=lists.version())

    def solve(self, puzzle: TrimTramPuzzle, judge: Judge) -> Solution:
        from wordgames.engine.games.trimtram.solver.par import solution

        return solution(_relisted(puzzle), judge)

    def review(
        self, opening: TrimTramState, events: Sequence[TrimTramEvent], judge: Judge
    ) -> Review:
        from wordgames.engine.games.trimtram.review import review

        return review(opening, events, judge)


def _puzzle(answer: Word, tiles: str, judge: Judge) -> TrimTramPuzzle:
    source, theme = lists.source_of(answer), lists.theme_of(answer)
    puzzle = TrimTramPuzzle(
        answer, "".join(sorted(tiles)), source, theme, band=judge.band, bank_par=False
    )
    if not judge.band.guided:
        return puzzle
    from wordgames.engine.lexicon.dictionary import clue_for

    return puzzle._replace(meaning=clue_for(answer, judge))


def _relisted(puzzle: TrimTramPuzzle) -> TrimTramPuzzle:
    """Return the puzzle with the list that holds its answer today."""
    return puzzle._replace(source=lists.source_of(puzzle.answer))


def _as_spelt(words: Iterable[Word], judge: Judge) -> Iterator[Word]:
    """Yield the words that are spelt the group's way. VAPOUR would not fit the five places."""
    return (word for word in words if judge.spelt(word) == word)

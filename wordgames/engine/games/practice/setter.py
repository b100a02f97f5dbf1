"""Making Practice's puzzles, and reviewing a round."""

from collections.abc import Sequence
from functools import reduce

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.learning.lists import Card, EntryList, ListEntry, ListSetter
from wordgames.engine.core.text.terms import Term, holds_refused, read_term
from wordgames.engine.core.text.wording import counted
from wordgames.engine.core.views import Review
from wordgames.engine.games.practice import dealing, shipped, views
from wordgames.engine.games.practice.entries import dress_all
from wordgames.engine.games.practice.puzzle import ROUND_SIZE, PracticePuzzle
from wordgames.engine.games.practice.state import PracticeEvent, PracticeState, apply

_BLOCKED = "That word can't be practised."


class PracticeReview(Review):
    results: list[views.EntryResult]


class PracticeSetter(ListSetter[PracticePuzzle]):
    round_size = ROUND_SIZE

    shipped_lists = staticmethod(shipped.shipped_lists)
    deal = staticmethod(dealing.deal)
    for_learner = staticmethod(dealing.for_learner)

    def of_entries(
        self, words: Sequence[Term], source: EntryList, dice: Dice, judge: Judge
    ) -> PracticePuzzle:
        listed = {each.word: each for each in dealing.usable(source, judge)}
        written = {read_term(text): text.strip() for text in words}
        if not 1 <= len(written) <= ROUND_SIZE:
            raise Mistake(f"A round of Practice has from 1 to {ROUND_SIZE} entries.")
        if any(holds_refused(word, judge) for word in written):
            raise Mistake(_BLOCKED)
        chosen = [listed.get(word) or ListEntry(word, text) for word, text in written.items()]
        entries = tuple(dress_all(chosen, list(listed.values()), dice, judge))
        plan = dealing.plan(entries, dice)
        return PracticePuzzle(source.id, source.name, entries, plan, judge.band)

    def without_blocked(
        self, puzzle: PracticePuzzle, dice: Dice, judge: Judge
    ) -> PracticePuzzle | None:
        entries = tuple(
            entry._replace(decoys=tuple(d for d in entry.decoys if not holds_refused(d, judge)))
            for entry in puzzle.entries
            if not holds_refused(entry.word, judge)
        )
        if entries == puzzle.entries:
            return puzzle
        return (
            puzzle._replace(entries=entries, plan=dealing.plan(entries, dice)) if entries else None
        )

    def cards(self, puzzle: PracticePuzzle) -> list[Card]:
        return [Card(e.word, e.written, e.meaning, e.clue, e.gapped) for e in puzzle.entries]

    def objection(self, word: Term, level: str, judge: Judge) -> str | None:
        return _BLOCKED if holds_refused(word, judge) else None

    def flaw(self, puzzle: PracticePuzzle, judge: Judge) -> str | None:
        blocked = any(holds_refused(word, judge) for word in puzzle.words)
        return "One of its words is blocked." if blocked else None

    def review(
        self, opening: PracticeState, events: Sequence[PracticeEvent], judge: Judge
    ) -> PracticeReview:
        state = reduce(apply, events, opening)
        results = views.unveil(state)["results"]
        summary = f"{state.score} of {len(results)} at the first try."
        if learnt := sum(result["learnt"] for result in results):
            summary += f" You now know {counted(learnt, 'more word')}."
        elif state.score:
            summary += " A word is known once you have done that on two different days."
        return {"summary": summary, "results": results}

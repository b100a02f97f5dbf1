"""Practice in a lesson: its printed sheet, and its debrief."""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.learning.lists import EntryList, ListEntry
from wordgames.engine.core.learning.outcomes import Grade
from wordgames.engine.core.setter import PrintedPuzzle, TypedWords
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.practice.puzzle import PracticePuzzle
from wordgames.engine.games.practice.setter import PracticeSetter
from wordgames.engine.games.practice.state import PracticeState, word_outcomes
from wordgames.engine.games.practice.views import EntryView, entry_view


class Sheet(TypedDict):
    entries: list[EntryView]


def puzzles_from(
    words: Sequence[Word], level: str, dice: Dice, judge: Judge
) -> Iterator[PracticePuzzle]:
    setter, source = PracticeSetter(), EntryList("", "", tuple(ListEntry(w, w) for w in words))
    return (setter.of_entries(part, source, dice, judge) for part in setter.parts(words))


def printed(opening: PracticeState) -> PrintedPuzzle:
    sheet = Sheet(entries=[entry_view(entry) for entry in opening.puzzle.entries])
    return PrintedPuzzle(sheet, sheet)


def typed_words(state: PracticeState) -> TypedWords:
    outcomes = word_outcomes(state)
    right = [each.word for each in outcomes if each.grade is Grade.RIGHT]
    return TypedWords(right, right, [each.word for each in outcomes if each.grade is Grade.MISSED])

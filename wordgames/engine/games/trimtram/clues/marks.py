"""Marking a guess against an answer."""

from enum import StrEnum
from typing import NamedTuple

from wordgames.engine.core.text.words import Word

LENGTH = 5
ALPHABET = "abcdefghijklmnopqrstuvwxyz"


class Mark(StrEnum):
    RIGHT = "right"
    PRESENT = "present"
    ABSENT = "absent"


Marks = tuple[Mark, ...]


class Guess(NamedTuple):
    word: Word
    marks: Marks

    @property
    def solves(self) -> bool:
        return all(mark is Mark.RIGHT for mark in self.marks)


def mark_guess(guess: Word, answer: Word) -> Marks:
    """Mark a guess. Each letter of the answer earns one mark, right places first, then leftmost."""
    spare = [wanted for played, wanted in zip(guess, answer, strict=True) if played != wanted]
    marks = []
    for played, wanted in zip(guess, answer, strict=True):
        if played == wanted:
            marks.append(Mark.RIGHT)
        elif played in spare:
            spare.remove(played)
            marks.append(Mark.PRESENT)
        else:
            marks.append(Mark.ABSENT)
    return tuple(marks)

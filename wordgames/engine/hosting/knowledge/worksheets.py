"""A list on paper: look, cover and write; match the meanings; and a test, with their keys.

The orders come from the list alone, so a key that is printed later still fits.
"""

import re
from collections.abc import Sequence
from string import ascii_uppercase
from typing import TypedDict

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.learning.lists import Card, EntryList
from wordgames.engine.core.text.terms import fold_term
from wordgames.engine.core.text.wording import counted
from wordgames.engine.games import game_on_lists
from wordgames.engine.hosting.wordlists.finding import list_setter, playable_words

_MOST_ENTRIES = 200
_ON_A_PAGE = 15


class Looked(TypedDict):
    spelling: str
    meaning: str | None


class MatchedWord(TypedDict):
    number: int
    spelling: str
    answers: list[str]  # the letter of each meaning that fits


class MatchedMeaning(TypedDict):
    letter: str
    clue: str


class Matching(TypedDict):
    words: list[MatchedWord]
    meanings: list[MatchedMeaning]


class Question(TypedDict):
    number: int
    clue: str | None  # None if it must be read aloud
    sentence: str | None  # with a gap
    letters: int
    lengths: str  # of its words, as a crossword gives them: "4, 5" or "4-5"
    answer: str


class Worksheets(TypedDict):
    """Each kind is a list of pages."""

    title: str
    look: list[list[Looked]]
    match: list[Matching]
    test: list[list[Question]]
    notes: list[str]


def worksheets(source: EntryList, judge: Judge) -> Worksheets:
    """Return a list's sheets, without its blocked words. Raises a Mistake."""
    words = playable_words(source, judge)
    if len(words) > _MOST_ENTRIES:
        raise Mistake(f"Sheets are made for lists of at most {_MOST_ENTRIES} entries.")
    setter = list_setter(game_on_lists())
    dice = Dice(source.id, *words)
    puzzles = (setter.of_entries(part, source, dice, judge) for part in setter.parts(words))
    cards = [card for puzzle in puzzles for card in setter.cards(puzzle)]
    clued = [card for card in cards if card.clue]
    notes = []
    if blocked := len(source.entries) - len(words):
        notes.append(f"House rules leave out {counted(blocked, 'entry', 'entries')}.")
    if bare := [card.written for card in cards if not card.clue]:
        notes.append(f"These have no meaning, so read them aloud in the test: {', '.join(bare)}.")
    if len(clued) == 1:
        notes.append("Matching needs two entries with a meaning.")
    numbers = iter(range(1, len(cards) + 1))
    return {
        "title": source.name,
        "look": [[_looked(card) for card in page] for page in _pages(cards)],
        "match": [_matching(page, dice) for page in _pages(clued) if len(page) > 1],
        "test": [
            [_question(next(numbers), c, words) for c in p] for p in _pages(dice.shuffled(cards))
        ],
        "notes": notes,
    }


def _pages(cards: Sequence[Card]) -> list[Sequence[Card]]:
    """Share the cards evenly among the fewest pages."""
    count = -(-len(cards) // _ON_A_PAGE)
    return [cards[len(cards) * n // count : len(cards) * (n + 1) // count] for n in range(count)]


def _looked(card: Card) -> Looked:
    return {"spelling": card.written, "meaning": card.clue}


def _matching(cards: Sequence[Card], dice: Dice) -> Matching:
    # Each meaning moves to the next place of one cycle, so none is beside its own word.
    cycle = dice.shuffled(list(range(len(cards))))
    moved = dict(zip(cycle, [*cycle[1:], cycle[0]], strict=True))
    lettered = {ascii_uppercase[place]: cards[moved[place]] for place in range(len(cards))}

    def letters_of(card: Card) -> list[str]:
        clue = fold_term(card.clue or "")
        return [letter for letter, other in lettered.items() if fold_term(other.clue or "") == clue]

    return {
        "words": [
            {"number": number, "spelling": card.written, "answers": letters_of(card)}
            for number, card in enumerate(cards, 1)
        ],
        "meanings": [{"letter": key, "clue": card.clue or ""} for key, card in lettered.items()],
    }


def _question(number: int, card: Card, words: Sequence[str]) -> Question:
    # An example can be spared, so one that spells out another answer is.
    telling = any(word in fold_term(card.gapped or "") for word in words)
    return {
        "number": number,
        "clue": card.clue,
        "sentence": None if telling else card.gapped,
        "letters": sum(map(str.isalpha, card.word)),
        "lengths": _lengths(card.word),
        "answer": card.written,
    }


def _lengths(term: str) -> str:
    counts = re.sub("[a-z]+", lambda letters: str(len(letters[0])), term.replace("'", ""))
    return counts.replace(" ", ", ")

"""What each hint gives, and when it is on offer."""

from collections import Counter
from itertools import islice

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.trimtram import lists
from wordgames.engine.games.trimtram.clues.knowledge import (
    fits,
    kind_of,
    knowledge,
    unplaced_letters,
)
from wordgames.engine.games.trimtram.clues.marks import LENGTH
from wordgames.engine.games.trimtram.state import (
    HINT_PRICES,
    Clues,
    Hinted,
    HintKind,
    TrimTramState,
)

BANK_WORDS = 8
# A host's word is hidden among this many valid guesses that are about as common as it is.
_PEERS = 40


def why_no_hint(kind: HintKind, clues: Clues, points: int) -> str | None:
    """Say why a hint is not on offer, or return None.

    It never sees the answer, so it can't leak it.
    """
    if kind is HintKind.BANK and any(hint.kind is kind for hint in clues.hints):
        return "The bank can be consulted only once a round."
    if _known_to_be_spent(kind, clues):
        return _nothing_left(kind)
    if points < HINT_PRICES[kind]:
        return f"That hint costs {HINT_PRICES[kind]} points, and you have {points}."
    return None


def give_hint(kind: HintKind, state: TrimTramState, judge: Judge) -> Hinted:
    """Return the event of buying a hint. Raises a Refusal if it is not on offer."""
    if reason := why_no_hint(kind, state.clues, state.points):
        raise Refusal(reason)
    dice = Dice(state.salt, "hint", len(state.clues.hints))
    if kind is HintKind.BANK:
        return Hinted(HINT_PRICES[kind], kind, words=tuple(_bank_words(state, dice, judge)))
    choices = _decoys(state) if kind is HintKind.DECOY else _letters(kind, state)
    if not choices:
        raise Refusal(_nothing_left(kind))
    return dice.choice(choices)


def _nothing_left(kind: HintKind) -> str:
    return f"There is no {kind} left to reveal."


def _known_to_be_spent(kind: HintKind, clues: Clues) -> bool:
    known = knowledge(clues)
    if kind is HintKind.BANK:
        return all(known.places)
    if known.confirmed.total() < LENGTH:
        return False
    letters = "".join(known.confirmed)
    unplaced = known.confirmed - Counter(letter for letter in known.places if letter)
    return all(kind_of(letter, letters) is not kind for letter in unplaced)


def _decoys(state: TrimTramState) -> list[Hinted]:
    unnamed = sorted(set(state.puzzle.decoys) - knowledge(state.clues).ruled_out)
    held = [letter for letter in unnamed if letter in state.clues.hand]
    kind = HintKind.DECOY
    return [Hinted(HINT_PRICES[kind], kind, letter) for letter in held or unnamed]


def _letters(kind: HintKind, state: TrimTramState) -> list[Hinted]:
    unplaced = unplaced_letters(state.puzzle.answer, kind, knowledge(state.clues))
    return [Hinted(HINT_PRICES[kind], kind, letter, place + 1) for place, letter in unplaced]


def _bank_words(state: TrimTramState, dice: Dice, judge: Judge) -> list[Word]:
    answer, source = state.puzzle.answer, state.puzzle.source
    others = [
        word
        for word in lists.showable(source)
        if word != answer and fits(word, state.clues) and _can_be_shown(word, judge)
    ]
    if source == lists.GUESSES:
        zipf = judge.zipf(answer)
        others.sort(key=lambda word: abs(judge.zipf(word) - zipf))
        others = list(islice(filter(judge.showable, others), _PEERS))
    return sorted([answer, *dice.sample(others, BANK_WORDS - 1)])


def _can_be_shown(word: Word, judge: Judge) -> bool:
    return not judge.refuses(word) and judge.suits(word) and judge.spelt(word) == word

"""Judging a move in Polyphonia."""

from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.forms import among, are_one_word
from wordgames.engine.core.game import Appealable, Move, Remark
from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.polyphonia.puzzle import reaches
from wordgames.engine.games.polyphonia.state import (
    MOST_STARS,
    Hinted,
    Linked,
    Moved,
    PolyphoniaEvent,
    PolyphoniaState,
    Undone,
)
from wordgames.engine.lexicon.suggestions import did_you_mean


def judge_move(state: PolyphoniaState, move: Move, judge: Judge) -> PolyphoniaEvent | Remark:
    match move:
        case Move("", word):
            return _link(state, word, judge)
        case Move("from", word):
            return _move(state, word, judge)
        case Move("undo", ""):
            return _undo(state)
        case Move("hint", ""):
            return _hint(state, judge)
    raise Refusal("Type a word, or /from WORD, /undo, /hint or /giveup.")


def appealable(state: PolyphoniaState) -> Appealable:
    """Let the player appeal any word that was refused from the current star."""
    return Appealable(state.words, anchor=state.current, kinds=state.puzzle.allowed)


def _link(state: PolyphoniaState, word: Word, judge: Judge) -> Linked:
    if among(state.words, word, judge):
        raise Refusal(f"The word {word} is already on the board.")
    if not judge.knows(word):
        raise Refusal(f"The game doesn't know that word.{did_you_mean(word, judge)}")
    _check_room(state)
    verdict = judge.verdict(state.current, word)
    if not verdict.kinds:
        why = ": they are forms of one word" if are_one_word(state.current, word, judge) else ""
        raise Refusal(f"There is no link between {state.current} and {word}{why}.")
    kind = verdict.named(state.puzzle.allowed)
    if kind is None:
        raise Refusal(
            f"From {state.current} to {word} is a {verdict.kinds[0].title()} link, "
            f"which {state.puzzle.level.title()} doesn't allow."
        )
    spelling = judge.spelling(word)
    return Linked(
        word,
        kind.value,
        phrase=verdict.phrase if kind is Kind.FUSION else None,
        spelling=None if spelling == word else spelling,
        won=reaches(word, state.puzzle.goal, judge),
    )


def _move(state: PolyphoniaState, word: Word, judge: Judge) -> Moved | Remark:
    if not word:
        raise Refusal(f"Say which star to move to, as in /from {state.puzzle.start}.")
    star = among(state.words, word, judge)
    if star is None:
        raise Refusal("That word isn't on the board.")
    if star == state.current:
        return Remark(f"You are already on {star}.")
    return Moved(star)


def _undo(state: PolyphoniaState) -> Undone:
    if not state.stars:
        raise Refusal("There is nothing to undo.")
    return Undone()


def _hint(state: PolyphoniaState, judge: Judge) -> Hinted | Remark:
    from wordgames.engine.games.polyphonia.hints import next_step

    if state.current in state.offers:
        return Remark(
            f"The same hint, for free: from {state.current}, try {state.offers[state.current]}."
        )
    _check_room(state)
    word = next_step(state, judge)
    if word is None:
        raise Refusal(f"No way leads on from {state.current}. Move to another star, or undo.")
    return Hinted(word)


def _check_room(state: PolyphoniaState) -> None:
    if len(state.stars) >= MOST_STARS:
        raise Refusal(f"The board holds at most {MOST_STARS} links. Undo to make room.")

"""Judging a Practice move."""

import re

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.game import Move, Remark
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.lengths import normalized
from wordgames.engine.core.text.names import one_line
from wordgames.engine.core.text.terms import fold_term, holds_refused, read_term
from wordgames.engine.core.text.words import NOT_ALLOWED
from wordgames.engine.games.practice.gaps import gapped
from wordgames.engine.games.practice.marks import Mark, marked
from wordgames.engine.games.practice.puzzle import Step
from wordgames.engine.games.practice.state import (
    Chose,
    Drew,
    Met,
    PracticeEvent,
    PracticeState,
    Skipped,
    Spelt,
)
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.dictionary import meanings_of

GIVEN = " -"  # what is shown of a term from the start. An apostrophe is part of the spelling


def read_entry(text: str) -> str:
    """Keep what was typed as it is, since its case and accents may need pointing out."""
    return normalized("NFC", one_line(text))


def judge_move(state: PracticeState, move: Move, judge: Judge) -> PracticeEvent | Remark:
    step = state.task.step
    if move.verb and (move.word or move.verb not in ("next", "draw", "skip")):
        raise Refusal("The moves are an entry, /next, /draw, /skip and /giveup.")
    if move.verb == "skip":
        return Skipped()
    if move.verb == "draw":
        return _draw(state)
    if step is Step.MEET:
        if move.verb:
            return Met()
        raise Refusal("There is nothing to type yet. Look at the word, then go on with /next.")
    if move.verb:
        raise Refusal("Answer this one, or skip it.")
    return _choose(state, move.word) if step is Step.CHOOSE else _spell(state, move.word, judge)


def choices(state: PracticeState) -> list[str]:
    """Return the entries to choose from, as written, less any that have been chosen wrongly."""
    every = (state.entry.written, *state.entry.decoys)
    shuffled = Dice(state.salt, "choices", state.task.entry).shuffled(every)
    return [written for written in shuffled if fold_term(written) not in state.wrong]


def in_the_urn(state: PracticeState) -> list[int]:
    """Return the places whose letters have not been given or drawn."""
    places = enumerate(state.entry.word)
    return [place for place, letter in places if letter not in GIVEN and place not in state.drawn]


def why_not_draw(state: PracticeState) -> str | None:
    if state.test:
        return "There is no drawing in a test."
    if state.task.step is not Step.SPELL:
        return "You can draw a letter when you are spelling a word."
    return "The last letter is yours to find." if len(in_the_urn(state)) < 2 else None


def why_not_define(state: PracticeState, word: str) -> str | None:
    """While an entry is asked for, allow only the clue's own words, or this would check guesses."""
    if state.test:
        return "There are no meanings during a test."
    if state.task.step in (Step.MEET, Step.COPY):
        return None
    entry = state.entry
    if word not in re.findall("[a-z]+", fold_term(f"{entry.clue or ''} {entry.gapped or ''}")):
        return "Just now, you can look up only the words of the clue."
    told = " ".join(f"{each.text} {each.example}" for each in meanings_of(word, open_lexicon()))
    return None if gapped(told, entry.word) == told else "That would give the word away."


def _choose(state: PracticeState, typed: str) -> Chose:
    offered = [fold_term(written) for written in choices(state)]
    numbered = {str(number): word for number, word in enumerate(offered, 1)}
    word = numbered.get(typed, fold_term(typed))
    if word not in offered:
        raise Refusal("Choose one of the words shown.")
    return Chose(word)


def _spell(state: PracticeState, typed: str, judge: Judge) -> Spelt | Remark:
    if not typed:
        raise Refusal("Type the word.")
    word, entry = read_term(typed), state.entry
    if word == entry.word:
        return Spelt(word, differs=typed != normalized("NFC", entry.written))
    if holds_refused(word, judge):
        raise Refusal(NOT_ALLOWED)
    if word in entry.twins and state.task.step is Step.SPELL:
        return Remark("That has the same meaning, but another word of the list is wanted.")
    return Spelt(word)


def _draw(state: PracticeState) -> Drew:
    """Draw a letter that the last try got wrong, if there is one."""
    if why := why_not_draw(state):
        raise Refusal(why)
    places = in_the_urn(state)
    marks = marked(state.wrong[-1], state.entry.word) if state.wrong else []
    right = {each.place for each in marks if each.mark is Mark.RIGHT}
    needed = [place for place in places if place not in right]
    return Drew(Dice(state.salt, "draw", state.done, len(state.drawn)).choice(needed or places))

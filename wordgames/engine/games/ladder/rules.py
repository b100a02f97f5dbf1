"""Judging an entry in the Ladder."""

from wordgames.engine.core.bands import Band
from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.forms import among
from wordgames.engine.core.game import Appealable, Move, Remark
from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.ladder.board import links_to
from wordgames.engine.games.ladder.puzzle import ENTRIES, LAST_ORDER
from wordgames.engine.games.ladder.state import (
    Hinted,
    LadderEvent,
    LadderState,
    Landed,
    Missed,
    SetAside,
    tell_hint,
)
from wordgames.engine.lexicon.suggestions import did_you_mean

LINK_KINDS = frozenset({Kind.THREAD})


def judge_move(state: LadderState, move: Move, judge: Judge) -> LadderEvent | Remark:
    guided = state.puzzle.band.guided
    if guided and move == Move("hint"):
        return _hint(state, judge)
    if move.verb:
        raise Refusal(f"Type a word, {'/hint, ' * guided}or /giveup to end the round.")
    word = move.word
    if repeated := among(state.words, word, judge):
        place = "the seed" if repeated == state.puzzle.word else "already on the board"
        return Remark(f"{repeated.title()} is {place}. No entry spent.")
    if repeated := among(state.same_root, word, judge):
        return Remark(f"{repeated.title()} is already under same root. No entry spent.")
    for other in state.words:
        if judge.same_root(other, word):
            return SetAside(word, of=other)
    return _entry(state, word, judge)


def appealable(state: LadderState) -> Appealable:
    """Offer the tries only at the end, because nothing may say sooner why a word missed."""
    return Appealable(
        state.words,
        anchor=state.puzzle.word,
        kinds=LINK_KINDS,
        listed=() if state.ended is None else state.tries,
        only_listed="In the Ladder you can appeal one of your tries, once the round has ended.",
    )


def why_not_define(state: LadderState, word: str) -> str | None:
    """Keep the seed's meaning from an adult, and never show whether a try is a word at all."""
    if word in state.links or (word == state.puzzle.word and state.puzzle.band is not Band.ADULT):
        return None
    if word == state.puzzle.word:
        return "The seed's meaning comes when the round has ended."
    return "Until the round ends, only the words on the ladder can be looked up."


def _entry(state: LadderState, word: Word, judge: Judge) -> Landed | Missed:
    tried = among(state.tries, word, judge)
    links = links_to(word, state.words, judge)
    too_low = {rung.word for rung in state.rungs if rung.order == LAST_ORDER}
    if links.keys() <= too_low:
        if state.puzzle.band.guided:
            _forgive_misspelling(word, judge)
        return Missed(tried or word)
    hinted = state.hint is not None and judge.same_root(state.hint.word, word)
    return Landed(word, links, tried, hinted)


def _forgive_misspelling(word: Word, judge: Judge) -> None:
    """Refuse what is no word, at no cost. A rare word that is near a common one counts as none."""
    if judge.dealt_from(word) is None:
        meant = did_you_mean(word, judge)
        if meant or not judge.knows(word):
            raise Refusal(f"Check the spelling. No entry spent.{meant}")


def _hint(state: LadderState, judge: Judge) -> Hinted | Remark:
    from wordgames.engine.games.ladder.solver import known_synonym, of_different_roots, synonyms
    from wordgames.engine.lexicon.dictionary import clue_for

    if state.hint and not judge.refuses(state.hint.word):
        return Remark(tell_hint(state.hint))
    seed, counts = state.puzzle.word, known_synonym(state.puzzle.level, judge)
    known = (word for word in synonyms(seed, judge) if counts(seed, word))
    for word in of_different_roots(known, judge, limit=ENTRIES, beside=state.words):
        if meaning := clue_for(word, judge, beside=seed):
            return Hinted(word, meaning)
    raise Refusal("You have every word that a hint could give. Try a synonym of one of yours.")

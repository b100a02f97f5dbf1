"""Judging an entry in the Ladder."""

from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.forms import among
from wordgames.engine.core.game import Appealable, Move, Remark
from wordgames.engine.core.judge import Judge, Kind
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.ladder.board import links_to
from wordgames.engine.games.ladder.puzzle import LAST_ORDER
from wordgames.engine.games.ladder.state import LadderEvent, LadderState, Landed, Missed, SetAside

LINK_KINDS = frozenset({Kind.THREAD})


def judge_move(state: LadderState, move: Move, judge: Judge) -> LadderEvent | Remark:
    if move.verb:
        raise Refusal("Type a word, or /giveup to end the round.")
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


def _entry(state: LadderState, word: Word, judge: Judge) -> Landed | Missed:
    tried = among(state.tries, word, judge)
    links = links_to(word, state.words, judge)
    too_low = {rung.word for rung in state.rungs if rung.order == LAST_ORDER}
    if links.keys() <= too_low:
        return Missed(tried or word)
    return Landed(word, links, tried)

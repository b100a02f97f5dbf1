"""Judging an entry in the Ladder."""

from wordgames.engine.core.errors import Refusal
from wordgames.engine.core.forms import among
from wordgames.engine.core.game import Json, Move, Remark
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.ladder.board import links_to
from wordgames.engine.games.ladder.puzzle import LAST_ORDER
from wordgames.engine.games.ladder.state import LadderState


def judge_move(state: LadderState, move: Move, judge: Judge) -> Json | Remark:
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
            return {"do": "root", "word": word, "of": other}
    return _entry(state, word, judge)


def _entry(state: LadderState, word: Word, judge: Judge) -> Json:
    tried = among(state.tries, word, judge)
    links = links_to(word, state.words, judge)
    too_low = {rung.word for rung in state.rungs if rung.order == LAST_ORDER}
    if links.keys() <= too_low:
        return {"do": "miss", "word": tried or word}
    return {"do": "land", "word": word, "links": links, **({"tried": tried} if tried else {})}

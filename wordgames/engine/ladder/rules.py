"""Judging an entry in the Ladder."""

from wordgames.engine.errors import Refusal
from wordgames.engine.game import Json, Move, Remark
from wordgames.engine.ladder.board import links_to
from wordgames.engine.ladder.climb import Climb
from wordgames.engine.ladder.puzzle import LAST_ORDER
from wordgames.engine.lexicon.judge import Judge
from wordgames.engine.spellings import among
from wordgames.engine.words import Word


def judge_move(state: Climb, move: Move, judge: Judge) -> Json | Remark:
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


def _entry(state: Climb, word: Word, judge: Judge) -> Json:
    tried = among(state.tries, word, judge)
    links = links_to(word, state.words, judge)
    too_low = {rung.word for rung in state.rungs if rung.order == LAST_ORDER}
    if links.keys() <= too_low:
        return {"do": "miss", "word": tried or word}
    return {"do": "land", "word": word, "links": links, **({"tried": tried} if tried else {})}

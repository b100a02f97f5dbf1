"""What a player sees and shares of a round."""

from typing import TypedDict

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.text.wording import minutes
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import GameView
from wordgames.engine.games.ladder.puzzle import ENTRIES, POINTS, LadderPuzzle, RungView
from wordgames.engine.games.ladder.state import LANDED, LEFT, MISSED, RETRY, LadderState

_SQUARES = {LANDED: "🟩", MISSED: "🟥", RETRY: "🟨", LEFT: "⬜"}


class Metrics(TypedDict):
    words: int
    misses: int  # entries that did not land
    retries: int  # those of them that lost no point, which the pages leave out of Misses
    looser: int
    promotions: int
    seconds: float
    accuracy: float | None
    mean_length: float | None
    longest: Word | None


class HintView(TypedDict):
    letter: str
    meaning: str


class LadderView(GameView):
    tier: str
    word: Word
    par: int | None
    board: list[RungView]
    points: list[int]  # what a word scores at each order
    orders: list[int]  # how many words are at each order
    promoted: list[Word]
    tries: list[Word]
    same_root: list[Word]
    entries_left: int
    pips: list[str]
    blitz: bool
    seconds: int | None
    running: bool
    elapsed: float
    remaining: float | None
    metrics: Metrics | None  # once the round has ended
    can_hint: bool
    hint: HintView | None


class LadderFacts(TypedDict):
    par: int | None
    words: int
    orders: list[int]
    seconds: float
    limit: int | None
    entries: int
    misses: int
    looser: int
    promotions: int
    comebacks: int
    longest: int
    hints: int


class Described(TypedDict):
    tier: str


class Revealed(TypedDict):
    word: Word
    best: list[RungView]


def describe(puzzle: LadderPuzzle) -> Described:
    return {"tier": puzzle.level}


def reveal(puzzle: LadderPuzzle) -> Revealed:
    return {"word": puzzle.word, "best": [rung.shown() for rung in puzzle.best]}


def view(state: LadderState, now: Moment) -> LadderView:
    hint = state.hint if state.ended is None else None
    elapsed, limit = state.elapsed(now), state.seconds
    return {
        "tier": state.puzzle.level,
        "word": state.puzzle.word,
        "par": state.puzzle.par,
        "board": [{**rung.shown(), "points": state.points_for(rung)} for rung in state.rungs],
        "points": list(POINTS.values()),
        "orders": _orders(state),
        "promoted": list(state.promoted),
        "tries": list(state.tries),
        "same_root": list(state.same_root),
        "entries_left": ENTRIES - len(state.pips),
        "pips": _pips(state),
        "blitz": limit is not None,
        "seconds": limit,
        "running": state.started is not None and state.ended is None,
        "elapsed": elapsed,
        "remaining": None if limit is None else max(0, round(limit - elapsed, 1)),
        "metrics": None if state.ended is None else _metrics(state),
        "can_hint": state.puzzle.band.guided and state.ended is None,
        "hint": {"letter": hint.word[0], "meaning": hint.meaning} if hint else None,
        "last": state.last,
    }


def facts(state: LadderState) -> LadderFacts:
    return {
        "par": state.puzzle.par,
        "words": len(state.rungs),
        "orders": _orders(state),
        "seconds": state.elapsed(state.started or 0),
        "limit": state.seconds,
        "entries": len(state.pips),
        "misses": len(state.pips) - len(state.rungs),
        "looser": sum(rung.loose for rung in state.rungs),
        "promotions": state.promotions,
        "comebacks": state.comebacks,
        "hints": state.hints,
        "longest": max(map(len, state.links), default=0),
    }


def share(state: LadderState) -> str:
    heading = [f"Score {state.score}", minutes(int(facts(state)["seconds"]))]
    if state.seconds is not None:
        heading.append(f"{state.seconds} s blitz")
    squares = "".join(_SQUARES[pip] for pip in _pips(state))
    orders = zip(_orders(state), POINTS.values(), strict=True)
    sums = " + ".join(f"{count}×{points}" for count, points in orders if count)
    half = ENTRIES // 2
    return "\n".join(filter(None, [" · ".join(heading), squares[:half], squares[half:], sums]))


def _orders(state: LadderState) -> list[int]:
    return [sum(rung.order == order for rung in state.rungs) for order in POINTS]


def _pips(state: LadderState) -> list[str]:
    return [*state.pips, *[LEFT] * (ENTRIES - len(state.pips))]


def _metrics(state: LadderState) -> Metrics:
    known, words = facts(state), list(state.links)
    return {
        "words": known["words"],
        "misses": known["misses"],
        "retries": state.pips.count(RETRY),
        "looser": known["looser"],
        "promotions": known["promotions"],
        "seconds": known["seconds"],
        "accuracy": round(len(words) / len(state.pips), 2) if state.pips else None,
        "mean_length": round(sum(map(len, words)) / len(words), 1) if words else None,
        "longest": max(words, key=len, default=None),
    }

"""What a player sees and shares of a climb."""

from wordgames.engine.core.game import Json, Moment
from wordgames.engine.core.text.wording import minutes
from wordgames.engine.games.ladder.puzzle import ENTRIES, POINTS
from wordgames.engine.games.ladder.state import LANDED, LEFT, MISSED, RETRY, LadderState

_SQUARES = {LANDED: "🟩", MISSED: "🟥", RETRY: "🟨", LEFT: "⬜"}


def view(state: LadderState, now: Moment) -> Json:
    elapsed, limit = state.elapsed(now), state.seconds
    return {
        "tier": state.puzzle.level,
        "word": state.puzzle.word,
        "par": state.puzzle.par,
        "board": [rung.shown() for rung in state.rungs],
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
        "last": state.last,
    }


def facts(state: LadderState) -> Json:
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
        "longest": max(map(len, state.links), default=0),
    }


def share(state: LadderState) -> str:
    heading = [f"Score {state.score}", minutes(round(facts(state)["seconds"]))]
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


def _metrics(state: LadderState) -> Json:
    known, words = facts(state), list(state.links)
    return {
        **{name: known[name] for name in ("words", "misses", "looser", "promotions", "seconds")},
        "accuracy": round(len(words) / len(state.pips), 2) if state.pips else None,
        "mean_length": round(sum(map(len, words)) / len(words), 1) if words else None,
        "longest": max(words, key=len, default=None),
    }

"""The Synonym Ladder on a terminal: the words by order, and a pip for each entry."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import TYPE_CHECKING

from click import style

from wordgames.cli.games import Screen
from wordgames.cli.terminal.layout import labelled
from wordgames.engine.core.text.wording import minutes
from wordgames.engine.core.views import RoundView
from wordgames.engine.games.ladder.puzzle import RungView
from wordgames.engine.games.ladder.views import LadderView, Metrics

if TYPE_CHECKING:
    from wordgames.engine.games.ladder.review import LadderReview

_PIPS = {
    "landed": style("●", fg="green"),
    "missed": style("✗", fg="red"),
    "retry": style("↻", fg="yellow"),
    "left": style("·", dim=True),
}
_MARGIN = 14


class View(RoundView, LadderView):
    pass


def board(view: View) -> list[str]:
    seed = style(view["word"].upper(), fg="green", bold=True)
    lines = [f"{seed}    {view['tier']} seed    par {view['par']}", ""]
    for order, points in enumerate(view["points"], 1):
        words = _words(view["board"], order, view["promoted"]) or [style("·", dim=True)]
        lines += labelled(_order(order, points), words, margin=_MARGIN)
    asides = [
        *labelled("Tries", view["tries"], margin=_MARGIN),
        *labelled("Same root", view["same_root"], margin=_MARGIN),
    ]
    if hint := view["hint"]:
        asides += labelled(
            "Hint", f"{hint['letter'].upper()}… {hint['meaning']}".split(), " ", _MARGIN
        )
    elif view["can_hint"]:
        asides += labelled(
            "Stuck?", ["/hint gives a clue. That word then scores half."], margin=_MARGIN
        )
    lines += ["", *asides] if asides else []
    lines += ["", " ".join(_PIPS[pip] for pip in view["pips"]), _tally(view)]
    return lines + _metrics(view["metrics"])


def review(told: "LadderReview") -> list[str]:
    return [
        *labelled("Not found", told["missed"], margin=_MARGIN),
        *labelled("Tried early", told["late"], margin=_MARGIN),
    ]


def by_order(rungs: Sequence[RungView]) -> list[str]:
    """Draw a finished board, with a row for each order that has words."""
    points = {rung["order"]: rung["points"] for rung in rungs}
    rows = (
        labelled(_order(n, points[n]), _words(rungs, n), margin=_MARGIN) for n in sorted(points)
    )
    return [line for row in rows for line in row]


def _order(order: int, points: int) -> str:
    return f"Order {order} {style(f'+{points}', dim=True)}"


def _words(rungs: Sequence[RungView], order: int, promoted: Collection[str] = ()) -> list[str]:
    return [_word(rung, rung["word"] in promoted) for rung in rungs if rung["order"] == order]


def _word(rung: RungView, promoted: bool) -> str:
    word = f"{'≈' * rung['loose']}{rung['word']}{'↑' * promoted}"
    parent = style(f" ({rung['parent']})", dim=True) if rung["order"] > 1 else ""
    return style(word, fg="cyan" if promoted else None, bold=True) + parent


def _tally(view: View) -> str:
    if view["remaining"] is not None and view["status"] == "playing":
        time = f"{minutes(ceil(view['remaining']))} left"
    else:
        time = f"Time {minutes(int(view['elapsed']))}"
    parts = [
        style(f"Score {view['score']}", bold=True),
        f"Words {len(view['board'])}",
        f"Tries {len(view['tries'])}",
        f"Entries left {view['entries_left']}",
        time,
    ]
    return "    ".join(parts)


def _metrics(metrics: Metrics | None) -> list[str]:
    if not metrics or not metrics["words"]:
        return []
    return [
        f"Accuracy {metrics['accuracy']:.0%}    Mean length {metrics['mean_length']}    "
        f"Longest: {metrics['longest']}"
    ]


_KEY = """\
  ● landed    ✗ missed    ↻ missed again    ≈ a looser link    ↑ just moved up"""

_WELCOME = f"""\
Type synonyms of the seed word, and synonyms of those. A synonym of the seed
scores 8; each step further scores 4, 2, then 1. A miss loses 1. You have 20
entries, and the clock starts with the first.

{_KEY}"""

_MOVES = f"""\
{_KEY}

WORD        enter a synonym of the seed, or of a word on the board"""

_RULES = f"""\
Name synonyms of a seed word, and synonyms of those. You have 20 entries.

A word's order is its shortest trace to the seed through words on the board.
First-order words are worth the most, so look for those first.

  Order 1    a synonym of the seed       8 points    big, large
  Order 2    a synonym of one of those   4 points
  Order 3                                2 points
  Order 4                                1 point     there is no order 5

When a new word gives others a shorter trace, they move up and score more. A
word that is close in meaning without being a true synonym is a looser link,
and scores the same.

A word that doesn't land, misspelt or not, is a miss: it spends an entry, loses
1 point and is listed under tries. Entering it again spends an entry but loses
nothing more, and it lands if the board has grown to meet it.

A repeat is free. So is a word with the same root as one on the board, such as
discordant beside discord, but it scores nothing.

{_KEY}

Seeds come in three tiers by rarity: simple, literary and erudite. A tier grades
the word, not the player. Par is the score of the best round the solver found.

The clock starts at the first entry spent. A blitz (--blitz) ends after 90
seconds, or as many as you choose with --seconds."""

SCREEN = Screen(
    board=board,
    review=review,
    words=lambda puzzle: puzzle.get("word", ""),
    welcome=_WELCOME,
    moves=_MOVES,
    reminder="Type a synonym of the seed or of a word on the board, or /giveup, /help",
    rules=_RULES,
    time_left=lambda view: view["remaining"] if view["running"] else None,
    board_columns=("orders", "seconds"),
)

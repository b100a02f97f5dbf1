"""Polyphonia on a terminal: the constellation as a tree."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NotRequired

from click import style

from wordgames.cli.games import Screen
from wordgames.cli.terminal.layout import labelled
from wordgames.engine.core.text.words import Word
from wordgames.engine.core.views import RoundView
from wordgames.engine.games.polyphonia.views import Described, PolyphoniaView, StarView

if TYPE_CHECKING:
    from wordgames.engine.games.polyphonia.review import PolyphoniaReview

# Deeper than this, a tree stops indenting and names each word's parent instead.
_DEEPEST = 12


class View(RoundView, PolyphoniaView):
    pass


class Listed(Described):
    route: NotRequired[list[Word] | None]


def board(view: View) -> list[str]:
    par = "no par" if view["par"] is None else f"par {view['par']}"
    kinds = ", ".join(kind.title() for kind in view["allowed"])
    lines = [
        f"{_start(view['start'])}  →  {_goal(view['goal'])}    {par}",
        style(f"Links allowed: {kinds}", dim=True),
        "",
        f"  ● {_start(view['start'])}{_here(view, view['start'])}",
        *_branches(view, view["start"], "  "),
    ]
    if view["status"] != "won":
        lines += ["", f"  ☆ {_goal(view['goal'])}"]
    return [*lines, "", _tally(view)]


def review(told: "PolyphoniaReview") -> list[str]:
    sections = [
        ("Yours", told["yours"]),
        ("To finish", told["finish"]),
        (f"Par {told['par']}", told["steps"]),
    ]
    lines = [line for label, steps in sections for line in route(label, steps)]
    return lines + labelled("Dead ends", told["dead_ends"])


def words(puzzle: Listed) -> str:
    return " → ".join(puzzle.get("route") or (puzzle["start"], puzzle["goal"]))


def route(label: str, steps: Sequence[StarView]) -> list[str]:
    """Draw a route on as few lines as it needs, with each link's kind."""
    if not steps:
        return []
    words = (f"→ {style(step['word'], bold=True)} ({_link(step)})" for step in steps)
    return labelled(label, [style(steps[0]["parent"], bold=True), *words], between=" ")


def _branches(view: View, parent: str, margin: str, depth: int = 1) -> Iterator[str]:
    children = [star for star in view["board"] if star["parent"] == parent]
    for star in children:
        word, last = star["word"], star is children[-1]
        origin = f", from {parent}" if depth > _DEEPEST else ""
        link = style(_link(star) + origin, dim=True)
        yield f"{margin}{'└' if last else '├'}─ {_name(view, word)}  {link}{_here(view, word)}"
        indent = "" if depth >= _DEEPEST else "   " if last else "│  "
        yield from _branches(view, word, margin + indent, depth + 1)


def _name(view: View, word: str) -> str:
    if view["status"] == "won" and word == view["current"]:
        return f"★ {_goal(word)}"
    return style(word, bold=word in view["trail"])


def _link(star: StarView) -> str:
    kind = star["kind"].title()
    return f"{kind}: {star['phrase']}" if star["phrase"] else kind


def _here(view: View, word: str) -> str:
    if view["status"] != "playing" or word != view["current"]:
        return ""
    hint = f" (hint: {view['hint']})" if view["hint"] else ""
    return style(f"  ◀ you are here{hint}", fg="green", bold=True)


def _start(word: str) -> str:
    return style(f"{word.upper()} (start)", fg="bright_blue", bold=True)


def _goal(word: str) -> str:
    return style(f"{word.upper()} (goal)", fg="yellow", bold=True)


def _tally(view: View) -> str:
    parts = f"links {view['links']} + hints {view['hints']}"
    score = view["result"] or f"Score {view['score']}"
    return f"{style(score, bold=True)}  {style(f'({parts})', dim=True)}"


def _expand(line: str) -> str:
    verb, space, rest = line.strip().partition(" ")
    return {"/f": "/from", "/u": "/undo"}.get(verb.lower(), verb) + space + rest


_KINDS = """\
  Echo     a rhyme, or the same sound        cat, hat
  Thread   the same meaning, or nearly       big, large
  Rift     opposites                         hot, cold
  Fusion   a word or phrase, either order    butter, fly
  Root     a kind, part or material          rose, flower
  Spark    things that go together           key, lock"""

_WELCOME = f"""\
Get from the start to the goal in as few links as you can. Type a word that is
linked to the one you stand on, and finish by typing the goal itself.

{_KINDS}"""

_MOVES = f"""\
{_KINDS}

WORD        link a word to the star you stand on
/from WORD  move to another star and branch from there (or /f WORD)
/undo       take back the newest word, for free (or /u)
/hint       be told a word to play from here, for 1 point"""

_RULES = f"""\
Get from the start word to the goal by a short chain of linked words. There are
six kinds of link, and each works in both directions.

{_KINDS}

  Easy     all six kinds                     par 3 or 4
  Medium   all but Root                      par 4 or 5
  Hard     Echo, Thread and Rift             par 5 or 6

You stand on a star, at first the start. Type a word linked to it: the word
joins the board, and you stand on that. A refused word costs nothing. You can
move to any star and branch from it, or undo the newest word for free.

You win by linking into the goal, or an inflection of it. Your score is every
link on the board, dead ends included, plus 1 for each hint. Lower is better.
Par is the shortest route by obvious links; a cleverer one can beat it.

A round, from GLACIER to SING on Easy

  ice      Root: a glacier is made of ice
  cover    Fusion: ice cover
  song     Fusion: cover song
  sing     Spark, and the goal. Four links score 4.

Tips

  Think back from the goal: which words would link into it?
  Use a rhyme to change the subject.
  Try a phrase both ways round: from fly, both butter and paper link.
  On Hard, alternate rhymes with synonyms."""

SCREEN = Screen(
    board=board,
    review=review,
    words=words,
    welcome=_WELCOME,
    moves=_MOVES,
    reminder="Type a linked word, or /from WORD, /undo, /hint, /help",
    rules=_RULES,
    expand=_expand,
)

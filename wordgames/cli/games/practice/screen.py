"""Practice on a terminal: one entry at a time, under a pip for each."""

from collections.abc import Sequence
from textwrap import wrap
from typing import TYPE_CHECKING

from click import style

from wordgames.cli.games import Screen
from wordgames.cli.terminal.layout import WIDTH
from wordgames.cli.terminal.output import harmless
from wordgames.engine.core.text.wording import counted
from wordgames.engine.core.views import RoundView
from wordgames.engine.games.practice.puzzle import Step
from wordgames.engine.games.practice.views import EntryResult, MarkView, PracticeView

if TYPE_CHECKING:
    from wordgames.engine.games.practice.setter import PracticeReview

_PIPS = {
    "right": style("★", fg="green"),
    "helped": style("✓", fg="yellow"),
    "mended": style("✓", fg="yellow"),
    "copied": style("↻", fg="yellow"),
    "missed": style("✗", fg="red"),
    "skipped": style("→", dim=True),
    "answered": "●",
    "met": "○",
    "waiting": style("·", dim=True),
}
_MARKS = {
    "right": (" ", "green"),
    "wrong": ("✗", "red"),
    "extra": ("-", "red"),
    "missing": ("+", "yellow"),
}
_ASKS = {
    Step.MEET: "Meet this word. Press Enter, or type /next, when you have it.",
    Step.CHOOSE: "Which word means this? Type it, or its number.",
    Step.SPELL: "Spell the word.",
    Step.COPY: "Copy the word.",
}
_COVER = {
    Step.MEET: "Look at this word. Press Enter, or type /next, to cover it.",
    Step.SPELL: "Now write the word that you saw.",
}


class View(RoundView, PracticeView):
    pass


def board(view: View) -> list[str]:
    title = f"{harmless(view['list_name'])}{' (a test)' if view['test'] else ''}"
    lines = [f"{title}    {' '.join(_PIPS[outcome] for outcome in view['path'])}"]
    step = view["step"]
    if step is None:
        return lines
    ask = _COVER.get(step, _ASKS[step]) if view["cover"] else _ASKS[step]
    lines += ["", f"{ask}{' It is from an earlier list.' if view['earlier'] else ''}", ""]
    if view["written"]:
        lines += ["    " + style(harmless(view["written"]), fg="magenta", bold=True), ""]
    lines += _indented(view["meaning"]) + [
        style(x, italic=True) for x in _indented(view["example"])
    ]
    if view["choices"]:
        numbered = enumerate(view["written_choices"], 1)
        lines += ["", *(f"    {number}  {harmless(written)}" for number, written in numbered)]
    if letters := view["letters"]:
        count = counted(sum(letter not in (" ", "-") for letter in letters), "letter")
        slots = _gap(letters).join(letter or "_" for letter in letters)
        lines += ["", f"    {style(slots, bold=True)}   {style(count, dim=True)}"]
    return lines + [line for marks in view["tries"] for line in _marked(marks)]


def review(told: "PracticeReview") -> list[str]:
    return [line for result in told["results"] for line in _result(result)]


def _indented(text: str | None) -> list[str]:
    return wrap(harmless(text or ""), WIDTH, initial_indent="    ", subsequent_indent="    ")


def _gap(letters: Sequence[object]) -> str:
    """Return what goes between letters, so that the longest entry still fits a line."""
    return " " if len(letters) <= 28 else ""


def _marked(marks: Sequence[MarkView]) -> list[str]:
    shown = [(each["letter"] or "_", *_MARKS[each["mark"]]) for each in marks]
    return [
        "    " + _gap(marks).join(style(letter, fg=colour) for letter, _, colour in shown),
        "    " + _gap(marks).join(sign for _, sign, _ in shown).rstrip(),
    ]


def _result(result: EntryResult) -> list[str]:
    notes = ["now known"] if result["learnt"] else []
    if result["misspellings"]:
        notes.append(f"you wrote {', '.join(result['misspellings'])}")
    text = harmless(f"{result['written']}{''.join(f' ({note})' for note in notes)}")
    first, *rest = wrap(text, WIDTH - 2)
    return [f"{_PIPS[result['outcome']]} {first}", *(f"  {line}" for line in rest)]


_KEY = """\
  Under a try:  ✗ a wrong letter    + one is missing    - one too many"""

_WELCOME = """\
Meet each new word, pick it by its meaning, and then spell it. Nobody loses."""

_MOVES = f"""\
{_KEY}

ENTRY       choose or spell a word. A term can have spaces
/next       go on, once you have met a word. Enter alone does the same
/draw       take one letter from the urn, and see it in its place
/skip       leave this word for another time"""

_RULES = f"""\
Learn the words of a list: what they mean, and how they are spelt. Use your own
list, one that comes with the game, or My words, which gathers those that you
missed or saved in any game.

A round has up to ten entries: those that are due, then new ones, and up to
three that are due from earlier lists. A new entry has three steps.

  Meet      read the word, its meaning and an example
  Choose    pick it by its meaning
  Spell     type it. An entry that you have met before has only this step

An entry with no meaning is shown, covered, and then written.

A wrong spelling is marked letter by letter. After three, you copy the word, and
it comes back once before the round ends. Capitals and accents are pointed out,
but are never wrong.

{_KEY}

A word is known once you have spelt it at the first try, with no draw, on two
different days. It stays known until you next miss it.

A test (--test) asks for each entry once, and keeps its marks until the end."""

SCREEN = Screen(
    board=board,
    review=review,
    words=lambda puzzle: ", ".join(each["written"] for each in puzzle.get("entries", ())),
    welcome=_WELCOME,
    moves=_MOVES,
    reminder="Type the word, or /next, /draw, /skip, /help",
    rules=_RULES,
    on_enter=lambda view: "/next" if view["step"] == Step.MEET else "",
)

"""TrimTram on a terminal: the guesses, the hand, the meter and what is known."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase
from typing import TYPE_CHECKING

from click import style

from wordgames.cli.games import Screen
from wordgames.cli.terminal.layout import labelled
from wordgames.cli.terminal.output import table
from wordgames.engine.core.text.words import fold
from wordgames.engine.core.views import RoundView
from wordgames.engine.games.trimtram.views import (
    HintView,
    Revealed,
    TileView,
    TrimTramView,
    Unveiled,
)

if TYPE_CHECKING:
    from wordgames.engine.games.trimtram.review import ReviewedMove, TrimTramReview

_LOOKS = {"right": ("[{}]", "green"), "present": ("({})", "yellow")}
_METER = 15
_OFFERS = {"draw": "/d", "decoy": "/x", "consonant": "/c", "vowel": "/v", "bank": "/b"}
_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


class View(RoundView, TrimTramView, Unveiled):
    pass


def board(view: View) -> list[str]:
    playing = view["status"] == "playing"
    lines = [f"  {marked(guess['word'], guess['marks'])}" for guess in view["guesses"]]
    if playing:
        lines = _with_keyboard(lines, view)
    lines += [""] if lines else []
    lines += labelled("Hand", [_tile(tile) for tile in view["hand"]] or ["empty"], " ")
    lines += _known(view) if playing else []
    lines += labelled("Hints", _hints(view["hints"]), " ")
    lines += labelled("Points", [_purse(view)])
    return lines + (_prices(view) if playing else _ending(view))


def _with_keyboard(guesses: list[str], view: View) -> list[str]:
    """Draw a row for every guess, made or not, each beside a row of keys."""
    rows = guesses + ["  " + style(" ".join([" _ "] * 5), dim=True)] * view["guesses_left"]
    return [
        f"{row}{' ' * (8 + indent)}{_keys(keys, view['letters'])}"
        for indent, (row, keys) in enumerate(zip(rows, _KEYS, strict=True))
    ]


def marked(word: str, marks: Sequence[str]) -> str:
    return " ".join(map(_letter, word, marks))


def _letter(letter: str, mark: str | None) -> str:
    if mark == "absent":
        return style(f" {letter} ", dim=True)
    if mark is None:
        return style(f" {letter.upper()} ", bold=True)
    shape, colour = _LOOKS[mark]
    return style(shape.format(letter.upper()), fg="black", bg=colour)


def _keys(keys: str, letters: Mapping[str, str]) -> str:
    """Draw a row of the keyboard, with a dot where a letter is ruled out."""
    gone = style(" · ", dim=True)
    return "".join(gone if letters.get(k) == "absent" else _letter(k, letters.get(k)) for k in keys)


def _tile(tile: TileView) -> str:
    if tile["struck"]:
        shape = "×{}×" if tile["locked"] else "-{}-"
        return style(shape.format(tile["letter"].upper()), fg="red")
    return _letter(tile["letter"], tile["mark"])


def _known(view: View) -> list[str]:
    filled = round(view["chance"] * _METER)
    meter = style("█" * filled, fg="cyan") + style("░" * (_METER - filled), dim=True)
    chance = f"{view['chance']:.0%}" if not 0 < view["chance"] < 0.01 else "under 1%"
    lines = labelled("Urn", [f"{view['urn']} left    whole word drawn {meter} {chance}"])
    lines += labelled("Theme", (view["theme_clue"] or "").split(), " ")
    lines += labelled("It means", (view["meaning_clue"] or "").split(), " ")
    if any(view["places"]):
        places = " ".join((letter or "_").upper() for letter in view["places"])
        lines += labelled("Word", [style(places, bold=True)])
    return lines + (labelled("Hard mode", _demands(view), "; ") if view["hard"] else [])


def _demands(view: View) -> list[str]:
    """Return what hard mode asks of the next guess."""
    letters, limits = view["must_play"], view["limits"]
    extra = len(letters) - len(view["places"])
    demands = [f"must play {' '.join(letters).upper()}"] if letters else []
    if extra > 0:
        demands.append(f"strike {extra} first")
    if barred := [letter for letter, most in limits.items() if not most]:
        demands.append(f"can't play {' '.join(barred).upper()}")
    demands += [f"at most {most} {letter.upper()}" for letter, most in limits.items() if most]
    return demands or ["any letters so far"]


def _hints(hints: list[HintView]) -> list[str]:
    return [word for hint in hints for word in hint["text"].split()]


def _purse(view: View) -> str:
    points = f"{style(str(view['score']), bold=True)} of {view['purse']}"
    warning = style("    A wrong guess now ends the round.", fg="yellow")
    return points + warning if view["last_chance"] else points


def _prices(view: View) -> list[str]:
    offers = [
        f"{style(short, fg='cyan')} {action} {view['prices'][action]}"
        for action, short in _OFFERS.items()
        if view["available"][action]
    ]
    return labelled("Buy", offers, "   ")


def _ending(view: View) -> list[str]:
    if "answer" not in view:
        return []
    theme = f"    from {view['theme']}" if view["theme"] else ""
    return [
        *labelled("Answer", [style(view["answer"].upper(), fg="green", bold=True) + theme]),
        *labelled("Decoys", [" ".join(view["decoys"].upper())]),
    ]


def review(told: "TrimTramReview") -> list[str]:
    rows = [["Start", f"{told['words']:,} in {told['pool']}", ""]]
    rows += [
        [step["text"], _left(step), "do the same" if step["agreed"] else step["solver_text"] or ""]
        for step in told["steps"]
    ]
    lines = table(["Move", "Words left", "The solver would"], rows)
    if line := told["solver_line"]:
        moves = [move if move.startswith("/") else move.upper() for move in line["moves"]]
        result = f"for {line['score']}" if line["won"] else "and lost"
        lines += ["", *labelled("Its round", [*moves[:-1], f"{moves[-1]}, {result}"])]
    return lines


def words(puzzle: Revealed) -> str:
    return f"{puzzle['word']}, from {puzzle['tiles']}" if "word" in puzzle else ""


def _left(step: "ReviewedMove") -> str:
    few = 0 < step["left"] <= len(step["likeliest"])
    return f"{step['left']:,}" + (f": {', '.join(step['likeliest'])}" if few else "")


_SHORT_FORMS = {
    "/d": "/draw",
    **dict.fromkeys(("/x", "/decoy", "/hint d", "/hint x"), "/hint decoy"),
    **dict.fromkeys(("/c", "/consonant", "/hint c"), "/hint consonant"),
    **dict.fromkeys(("/v", "/vowel", "/hint v"), "/hint vowel"),
    **dict.fromkeys(("/b", "/bank", "/hint b"), "/hint bank"),
    **{f"{short}{c}": f"/strike {c}" for short in ("/s ", "-") for c in ascii_lowercase},
    **{f"{short}{c}": f"/unstrike {c}" for short in ("/u ", "+") for c in ascii_lowercase},
}


def expand(line: str) -> str:
    return _SHORT_FORMS.get(" ".join(fold(line).split()), line)


_KEY = f"""\
  {_letter("a", "right")} in its place    {_letter("a", "present")} elsewhere in the word   \
{_letter("a", "absent")}not in the word"""

_WELCOME = f"""\
Find the five-letter word in three guesses. The points you keep are your score.
The urn holds the word's letters and ten decoys: /d draws a tile for 2 points.
A wrong guess costs 5, and marks its letters:

{_KEY}"""

_MOVES = """\
WORD        guess a five-letter word                    5 if it is wrong
/d          /draw: take a tile from the urn             2
/s E, -E    /strike E: note a tile as a likely decoy    free
/u E, +E    /unstrike E: take that back                 free; 1 in hard mode
/x          /hint decoy: strike a decoy for good        5
/c          /hint consonant: one, in its place          10
/v          /hint vowel: one, in its place              20
/b          /hint bank: up to 8 words, with the answer  25, once"""

_BALSA = marked("balsa", ["absent", "present", "present", "absent", "absent"])

_RULES = f"""\
Find a five-letter word, paying for what you learn. You start with 45 points,
and what is left when you solve it is your score.

The urn holds 15 tiles: the word's five letters and ten decoys. No decoy is a
letter of the word, and none appears more than twice. Some are lures, which help
to spell other words. Your hand is kept in alphabetical order, so it says
nothing of where a letter goes. The meter is the chance that your draws have
brought out all five real tiles.

{_MOVES}

You have three guesses, at any time and with any letters. The third wrong one
loses the round, and so does one that you can't pay for. A lost round scores 0.

{_KEY}

Each letter of the answer accounts for just one mark. If the answer is FLOAT,

  {_BALSA}

shows only the first A as present, because FLOAT has only one.

Y is a vowel only in a word with no other. A struck tile looks like -E-, or ×E×
once a hint has struck it for good.

In hard mode (--hard) a guess must play every unstruck tile in your hand that
isn't ruled out, so strike down to five first. It must also play every letter
that marks or hints have confirmed. A struck tile is out of play, and bringing
it back costs 1 point.

The daily word comes from the bank: see it with `wordgames bank`. Endless also
draws on the Cellar, a larger list of ordinary words."""

SCREEN = Screen(
    board=board,
    review=review,
    words=words,
    welcome=_WELCOME,
    moves=f"Marks:\n{_KEY}\n  {_BALSA}  for FLOAT, which has one A and so marks one\n\n{_MOVES}",
    reminder="Guess a word or buy a clue. -E strikes a tile, +E restores it. More: /help",
    rules=_RULES,
    expand=expand,
)

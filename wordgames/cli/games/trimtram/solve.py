"""`wordgames solve trimtram`"""

import click

from wordgames.cli.games.trimtram.screen import marked
from wordgames.cli.options import age_option, data_dir_option, json_option
from wordgames.cli.terminal.layout import labelled
from wordgames.cli.terminal.output import say_json, say_lines, table
from wordgames.engine.core.bands import Band
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.text.wording import counted
from wordgames.engine.core.text.words import read_word
from wordgames.engine.games.trimtram.clues.marks import mark_guess
from wordgames.engine.games.trimtram.game import GAME
from wordgames.engine.games.trimtram.solver.consult import (
    Consultation,
    Demonstration,
    consult,
    demonstrate,
    lists_to_try,
    read_clues,
)
from wordgames.engine.games.trimtram.state import Clues
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.audience import for_audience

_WORDS_SHOWN, _MOVES_SHOWN = 18, 3


@click.command()
@click.option("--word", metavar="WORD", help="The answer. Alone, the solver plays a round of it.")
@click.option("--hand", default="", metavar="LETTERS", help="The tiles drawn so far.")
@click.option("--guess", "guesses", multiple=True, metavar="WORD:MARKS", help="A guess so far.")
@click.option("--bank", is_flag=True, help="Advise as a player who knows the bank by heart.")
@click.option("--endless", is_flag=True, help="Allow for the Cellar's words. This is the default.")
@click.option("--hard", is_flag=True, help="Suggest only guesses that hard mode allows.")
@age_option
@json_option
@data_dir_option
def trimtram(
    word: str | None,
    hand: str,
    guesses: tuple[str, ...],
    bank: bool,
    endless: bool,
    hard: bool,
    band: Band | None,
    as_json: bool,
) -> None:
    """Find the words that fit a hand and marks, and the best next move.

    MARKS is five of r (right), p (present) and a (absent), or those words with commas between.
    The colours g, y, b and the digits 2, 1, 0 do as well, and so does . - _ or x for absent. With
    --word, marks can be left out. If no common word fits, the whole dictionary is tried.

    \b
    wordgames solve trimtram --hand eqt --guess crane:aapar
    wordgames solve trimtram --word float
    """
    judge, setter = for_audience(open_lexicon(), band or Band.ADULT), GAME.setter()
    puzzle = None if word is None else setter.compose([read_word(word)], "", Dice(), judge)
    clues = read_clues(hand, guesses, puzzle.answer if puzzle else None, judge)
    told = consult(
        clues, lists_to_try(puzzle, bank=bank and not endless), hard=hard, band=judge.band
    )
    # The solver's own rounds are never in hard mode, so --hard gets its advice instead.
    shown = demonstrate(puzzle, judge) if puzzle and clues == Clues() and not hard else None
    if as_json:
        say_json({**told, **(shown or {})})
    else:
        say_lines(_round(shown) if shown else _advice(told))


def _round(told: Demonstration) -> list[str]:
    word = told["word"]
    moves = [m if m.startswith("/") else marked(m, mark_guess(m, word)) for m in told["moves"]]
    return [
        f"{word.upper()}, in the urn {told['tiles'].upper()}: par {told['par']:g}",
        "",
        *(f"  {move}" for move in moves),
        "",
        f"Solved, for {counted(told['score'], 'point')}." if told["won"] else "Not solved.",
    ]


def _advice(told: Consultation) -> list[str]:
    candidates, options = told["candidates"], told["options"]
    words = [f"{one['word']} {one['chance']:5.1%}" for one in candidates[:_WORDS_SHOWN]]
    if len(candidates) > _WORDS_SHOWN:
        words.append(f"and {len(candidates) - _WORDS_SHOWN:,} more")
    guesses = [option for option in options if not option["move"].startswith("/")][:_MOVES_SHOWN]
    shown = [option for option in options if option in guesses or option["move"].startswith("/")]
    fit = "fits" if len(candidates) == 1 else "fit"
    points = counted(told["points"], "point")
    left = f"{points} and {counted(told['guesses_left'], 'guess', 'guesses')}"
    return [
        f"{counted(len(candidates), 'word')} in {told['pool']} {fit}. You have {left} left.",
        "",
        *labelled("", words, "    ", margin=2),
        "",
        f"Best: {click.style(options[0]['text'], bold=True)}",
        "",
        *table(["Move", "Expected score"], [[one["text"], one["expected"]] for one in shown]),
    ]

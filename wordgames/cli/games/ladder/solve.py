"""`wordgames solve ladder`"""

import click

from wordgames.cli.games.ladder.screen import by_order
from wordgames.cli.options import age_option, data_dir_option, json_option
from wordgames.cli.terminal.output import say_json, say_lines
from wordgames.engine.core.bands import Band
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.text.words import read_word
from wordgames.engine.games.ladder.game import GAME
from wordgames.engine.games.ladder.setter import solution_facts
from wordgames.engine.games.ladder.solver import par_round
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.audience import for_audience


@click.command()
@click.option("--word", required=True, metavar="WORD", help="The seed word.")
@age_option
@json_option
@data_dir_option
def ladder(word: str, band: Band | None, as_json: bool) -> None:
    """Find a best round from a seed word.

    Its words can be played in the order shown, and its score is the par.

    \b
    wordgames solve ladder --word happy
    """
    judge, setter = for_audience(open_lexicon(), band or Band.ADULT), GAME.setter()
    puzzle = setter.compose([read_word(word)], "", Dice(), judge)
    facts = solution_facts(par_round(puzzle.word, puzzle.level, judge))
    best, proven = facts["best"], facts["proven"]
    if as_json:
        known = {"word": puzzle.word, "tier": puzzle.level, "par": puzzle.par}
        say_json({**known, "words": [rung["word"] for rung in best], **facts})
        return
    claim = "proven best" if proven else "the best found, but not proven best"
    heading = f"{puzzle.word.upper()} ({puzzle.level}): par {puzzle.par}, {claim}"
    looser = ["", "≈ marks a looser link."] if any(rung["loose"] for rung in best) else []
    say_lines([heading, "", *by_order(best), *looser])

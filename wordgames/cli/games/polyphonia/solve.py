"""`wordgames solve polyphonia`"""

import click

from wordgames.cli.games.polyphonia.screen import route
from wordgames.cli.options import age_option, data_dir_option, json_option, level_choice
from wordgames.cli.terminal.output import say_json, say_lines
from wordgames.engine.core.bands import Band
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.text.words import read_word
from wordgames.engine.games.polyphonia.game import GAME
from wordgames.engine.games.polyphonia.setter import SolutionFacts, solution_facts
from wordgames.engine.games.polyphonia.views import Described, describe
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.audience import for_audience


class Answer(Described, SolutionFacts):
    par: int | None


@click.command()
@click.option("--start", required=True, metavar="WORD", help="The word to start from.")
@click.option("--goal", required=True, metavar="WORD", help="The word to reach.")
@click.option(
    "--difficulty",
    type=level_choice(GAME),
    default="easy",
    show_default=True,
    help="Which kinds of link count.",
)
@age_option
@json_option
@data_dir_option
def polyphonia(start: str, goal: str, difficulty: str, band: Band | None, as_json: bool) -> None:
    """Find par and the shortest route between two words.

    Par's route uses obvious links only. The shortest may use any link that the game accepts.

    \b
    wordgames solve polyphonia --start glacier --goal sing
    """
    judge, setter = for_audience(open_lexicon(), band or Band.ADULT), GAME.setter()
    puzzle = setter.compose([read_word(start), read_word(goal)], difficulty, Dice(), judge)
    facts = solution_facts(puzzle, judge)
    answer: Answer = {**describe(puzzle), "par": len(facts["steps"]) or None, **facts}
    if as_json:
        say_json(answer)
    else:
        say_lines(_told(answer))


def _told(answer: Answer) -> list[str]:
    ends = f"{answer['start']} to {answer['goal']} on {answer['difficulty'].title()}"
    steps, shortest = answer["steps"], answer["shortest_steps"]
    if not shortest:
        return [f"No route leads from {ends}."]
    if not steps:
        heading = f"No route of obvious links leads from {ends}, so there is no par."
        return [heading, "", *route("Shortest", shortest)]
    shorter = route("Shortest", shortest) if len(shortest) < len(steps) else []
    par = route(f"Par {answer['par']}", steps)
    return [f"From {ends}", "", *par, *(shorter or ["", "No route is shorter."])]

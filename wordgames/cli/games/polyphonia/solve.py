"""`wordgames solve polyphonia`"""

import click

from wordgames.cli.games.polyphonia.screen import route
from wordgames.cli.options import DIFFICULTIES, data_dir_option, json_option
from wordgames.cli.terminal.output import say_json, say_lines
from wordgames.engine.core.dice import Dice
from wordgames.engine.core.game import Json
from wordgames.engine.core.text.words import read_word
from wordgames.engine.games.polyphonia.game import GAME
from wordgames.engine.lexicon import open_lexicon


@click.command()
@click.option("--start", required=True, metavar="WORD", help="The word to start from.")
@click.option("--goal", required=True, metavar="WORD", help="The word to reach.")
@click.option(
    "--difficulty",
    type=DIFFICULTIES,
    default="easy",
    show_default=True,
    help="Which kinds of link count.",
)
@json_option
@data_dir_option
def polyphonia(start: str, goal: str, difficulty: str, as_json: bool) -> None:
    """Find par and the shortest route between two words.

    Par's route uses obvious links only. The shortest may use any link that the game accepts.

    \b
    wordgames solve polyphonia --start glacier --goal sing
    """
    judge, setter = open_lexicon(), GAME.setter()
    puzzle = setter.compose([read_word(start), read_word(goal)], difficulty, Dice(), judge)
    solution = setter.solve(puzzle, judge)
    answer = {**GAME.describe(puzzle), "par": solution.par, **solution.facts}
    if as_json:
        say_json(answer)
    else:
        say_lines(_told(answer))


def _told(answer: Json) -> list[str]:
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

"""Puzzles for a class without devices: what goes on the pupils' sheet, and what in the key."""

from collections.abc import Callable, Iterable

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.game import SOLVERS_SALT, Json, Modes
from wordgames.engine.core.round import Round
from wordgames.engine.hosting.lessons.steps import Step


def sheets(title: str, steps: Iterable[Step]) -> Json:
    return {"title": title, "sheets": [_page(n, step) for n, step in enumerate(steps, 1)]}


def _page(number: int, step: Step) -> Json:
    view = Round.begin(step.game, step.puzzle, Modes(), SOLVERS_SALT).view(0)
    sheet, key = _PAGES[step.game.name](view, step.game.reveal(step.puzzle))
    return {"number": number, **step.named(), "par": step.puzzle.par, "sheet": sheet, "key": key}


def _trimtram(view: Json, solution: Json) -> tuple[Json, Json]:
    word, tiles = solution["word"], solution["tiles"]
    sheet = {
        "tiles": tiles,
        "length": len(word),
        "guesses": view["guesses_left"],
        "purse": view["purse"],
        "prices": view["prices"],
    }
    draws = "".join(Dice("paper", word, tiles).shuffled(tiles))
    return sheet, {"word": word, "theme": solution["theme"], "draws": draws}


def _polyphonia(view: Json, solution: Json) -> tuple[Json, Json]:
    return {field: view[field] for field in ("start", "goal", "allowed")}, solution


def _ladder(view: Json, solution: Json) -> tuple[Json, Json]:
    sheet = {"word": view["word"], "entries": view["entries_left"], "points": view["points"]}
    return sheet, {"best": solution["best"]}


_PAGES: dict[str, Callable[[Json, Json], tuple[Json, Json]]] = {
    "trimtram": _trimtram,
    "polyphonia": _polyphonia,
    "ladder": _ladder,
}

"""Puzzles for a class without devices: what goes on the pupils' sheet, and what in the key."""

from collections.abc import Iterable
from typing import TypedDict

from wordgames.engine.core.game import Modes
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.setter import SOLVERS_SALT
from wordgames.engine.core.views import Details
from wordgames.engine.hosting.lessons.steps import NumberedStep, Step
from wordgames.engine.play.blocks import masked


class SheetView(NumberedStep):
    par: float | None
    sheet: Details
    key: Details


class Sheets(TypedDict):
    title: str
    sheets: list[SheetView]


def sheets(title: str, steps: Iterable[Step]) -> Sheets:
    return {"title": title, "sheets": [_sheet(n, step) for n, step in enumerate(steps, 1)]}


def _sheet(number: int, step: Step) -> SheetView:
    sheet, key = step.game.classroom().printed(step.game.begin(step.puzzle, Modes(), SOLVERS_SALT))
    return {"number": number, **step.named(), "par": step.puzzle.par, "sheet": sheet, "key": key}


def group_sheets(title: str, steps: Iterable[Step], judge: Judge) -> Sheets:
    """Return the sheets as a group may see them, with no word that its host has blocked."""
    return masked(sheets(title, (step.rerouted(judge) for step in steps)), judge)

"""What blocking a word does to the puzzles that a host has already set."""

from contextlib import suppress

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Damaged
from wordgames.engine.hosting.lessons.runs import change_live_steps
from wordgames.engine.hosting.lessons.steps import Step, fresh_step
from wordgames.engine.play.blocks import is_spoilt
from wordgames.engine.play.seat import judge_for
from wordgames.engine.records.archive import unplayed_pins
from wordgames.engine.records.groups import Group
from wordgames.engine.records.store import Store


def replace_spoilt_puzzles(store: Store, group: Group, now: Moment) -> list[str]:
    """Replace the live lesson's puzzles that have a blocked word, and say which pins give way.

    The calendar passes over such a pin by itself. A damaged record is reported where it is opened.
    """
    judge, notes = judge_for(store, group, now), []

    def mend(old: tuple[Step, ...]) -> tuple[Step, ...]:
        steps = list(old)
        for index, step in enumerate(old):
            if is_spoilt(step.puzzle, judge):
                its_judge = judge_for(store, group, now, band=step.puzzle.band)
                steps[index] = fresh_step(store, step, [s.key for s in steps], its_judge)
                notes.append(
                    f"Puzzle {index + 1} of the lesson is replaced for those yet to play it."
                )
        return tuple(steps)

    if group.live_run:
        with suppress(Damaged):
            change_live_steps(store, group.id, mend)
    with suppress(Damaged):
        for day, game, puzzle in unplayed_pins(store, group.id, group.today(now)):
            if is_spoilt(puzzle, judge):
                notes.append(f"Your {game.title} puzzle for {day} is replaced.")
    return notes

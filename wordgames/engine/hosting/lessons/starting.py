"""Starting a saved lesson with a group, with its own words or fresh ones."""

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.hosting.lessons.planning import Lesson
from wordgames.engine.hosting.lessons.runs import Run, begin_run, recent_runs
from wordgames.engine.hosting.lessons.steps import Step, fit_steps, fresh_step
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.lexicon.audience import for_audience
from wordgames.engine.play.seat import judge_for
from wordgames.engine.records.groups import Group, group_ids
from wordgames.engine.records.lessons import lessons_folder
from wordgames.engine.records.store import Store

_DAY_SECONDS = 24 * 60 * 60


def start_lesson(
    store: Store, group: Group, lesson: Lesson, now: Moment, *, fresh: bool
) -> tuple[Run, list[str]]:
    """Make a lesson the group's live one. Returns and raises what `prepare_run` does."""
    # Under one lock, so that two classes that start together get different words.
    with store.lock(lessons_folder(store)):
        run, notes = prepare_run(store, group, lesson, now, fresh=fresh)
        begin_run(store, group.id, run)
    return run, notes


def prepare_run(
    store: Store, group: Group, lesson: Lesson, now: Moment, *, fresh: bool
) -> tuple[Run, list[str]]:
    """Fit a lesson to a group, storing nothing. Raises a Mistake if house rules spoil a puzzle.

    Returns the run, and a sentence for each puzzle that is not what the host asked for.
    """
    judge = lesson_judge(store, group, lesson, now)
    plain = for_audience(open_lexicon(), judge.band, group.spelling)
    steps = _fresh(store, lesson, now, judge) if fresh else fit_steps(store, lesson.steps, judge)
    for number, step in enumerate(steps, 1):
        if objection := _house_objection(step, judge, plain):
            raise Mistake(f"Puzzle {number} doesn't suit this group's house rules. {objection}")
    day = group.today(now).isoformat()
    run = Run(token(6), lesson.id, lesson.title, day, round(now, 3), None, steps)
    notes = []
    for number, (saved, step) in enumerate(zip(lesson.steps, steps, strict=True), 1):
        if not fresh and saved.key != step.key:
            what = "leaves out" if step.game.on_lists else "is replaced: it needed"
            notes.append(f"Puzzle {number} {what} a word that is blocked.")
        elif saved.list_name != step.list_name:
            notes.append(f"Puzzle {number} has the game's own word: your list has no fresh one.")
    return run, notes


def lesson_judge(store: Store, group: Group, lesson: Lesson, now: Moment) -> Judge:
    """Return the group's judge. A lesson for children stays so in a group that has no band."""
    made_for = next((s.puzzle.band for s in lesson.steps if s.puzzle.band is not Band.ADULT), None)
    return judge_for(store, group, now, band=made_for if group.band is Band.ADULT else None)


def _house_objection(step: Step, judge: Judge, plain: Judge) -> str | None:
    """Say how house rules spoil a puzzle. A flaw that it has without them doesn't count."""
    flaw = step.game.setter().flaw
    return None if flaw(step.puzzle, plain) else flaw(step.puzzle, judge)


def _fresh(store: Store, lesson: Lesson, now: Moment, judge: Judge) -> tuple[Step, ...]:
    """Return puzzles that no class has had in this lesson, or in any other within a day."""
    runs = (run for group_id in group_ids(store) for run in recent_runs(store, group_id))
    used = {step.key for step in lesson.steps} | {
        step.key
        for run in runs
        if run.lesson == lesson.id or now - run.began < _DAY_SECONDS
        for step in run.steps
    }
    steps: list[Step] = []
    for step in lesson.steps:
        avoid = used | {each.key for each in steps}
        steps.append(fresh_step(store, step, avoid, judge))
    return tuple(steps)

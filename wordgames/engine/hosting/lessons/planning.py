"""Saved lessons. They are the host's, and any group can be set one."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypedDict, TypeVar

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Mistake, NotFound
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.games import REGISTRY, game_named
from wordgames.engine.hosting.lessons.list_steps import list_parts
from wordgames.engine.hosting.lessons.runs import Run
from wordgames.engine.hosting.lessons.steps import (
    NoWordSuits,
    PuzzleRequest,
    Step,
    StepView,
    make_step,
)
from wordgames.engine.hosting.wordlists.finding import find_list
from wordgames.engine.hosting.wordlists.word_lists import list_words
from wordgames.engine.records.disk.damage import sift
from wordgames.engine.records.disk.tables import read_records, replace_records
from wordgames.engine.records.lessons import LESSON, StoredLesson, lesson_file, lessons_folder
from wordgames.engine.records.store import Store, malformed_as_damaged, stems_in

MOST_PUZZLES = 12


class LessonView(TypedDict):
    id: str
    title: str
    saved: Moment
    puzzles: list[StepView]


class Lesson(NamedTuple):
    id: str
    title: str
    saved: Moment
    steps: tuple[Step, ...]

    def shown(self) -> LessonView:
        puzzles = [step.shown() for step in self.steps]
        return {"id": self.id, "title": self.title, "saved": self.saved, "puzzles": puzzles}


Titled = TypeVar("Titled", Lesson, Run)


def plan_lesson(
    store: Store, title: str, requests: Sequence[PuzzleRequest], judge: Judge, now: Moment
) -> Lesson:
    """Return a new lesson, not yet saved. Raises a Mistake that names the puzzle at fault."""
    requests = [part for request in requests for part in _in_parts(store, request, judge)]
    return _plan(title, requests, lambda wanted, avoid: make_step(store, wanted, avoid, judge), now)


def plan_quick_lesson(
    store: Store, title: str, requests: Sequence[PuzzleRequest], judge: Judge, now: Moment
) -> tuple[Lesson, list[str]]:
    """Plan a lesson, generating a puzzle wherever the list has no word that suits.

    Learning the list comes first, and takes as much of it as the lesson has room for.
    Returns the lesson, and a sentence for each thing that is not as the host asked.
    """
    notes = []
    learning = [request for request in requests if game_named(request.game).on_lists]
    others = [request for request in requests if request not in learning]
    parts = [part for request in learning for part in _in_parts(store, request, judge)]
    room = max(MOST_PUZZLES - len(others), 1)
    if left_out := sum(len(part.words) for part in parts[room:]):
        notes.append(
            f"A lesson has room for {MOST_PUZZLES} puzzles, so the list's last {left_out} entries "
            "are left out. Players can learn the whole list from their front page."
        )

    def make(request: PuzzleRequest, avoid: list[str]) -> Step:
        try:
            return make_step(store, request, avoid, judge)
        except NoWordSuits:
            game = game_named(request.game)
            notes.append(f"{game.title} has a word of its own: none of yours suited it.")
            return make_step(store, request._replace(list_name=None), avoid, judge)

    return _plan(title, [*parts[:room], *others], make, now), notes


def whose_words(store: Store, lesson: Lesson, judge: Judge) -> str:
    """Say which games are on a list's own words, and which on their band's. It names no word."""
    kinds: dict[str, list[str]] = {}
    for step in lesson.steps:
        band = step.puzzle.band
        kind = (
            "On the game's own words"
            if band is Band.ADULT
            else f"On words for {band.label.lower()}"
        )
        if step.list_name is not None:
            listed = step.puzzle.words if step.game.on_lists else list_words(store, step.list_name)
            # A puzzle's `words` may include a string of tiles, which no list would hold.
            whole = set(filter(judge.knows, step.puzzle.words)) <= set(listed)
            kind = "On the list's own words" if whole else "Partly on the list's words"
        kinds.setdefault(kind, []).append(step.game.title)
    return " ".join(f"{kind}: {', '.join(dict.fromkeys(its))}." for kind, its in kinds.items())


def _in_parts(store: Store, request: PuzzleRequest, judge: Judge) -> list[PuzzleRequest]:
    """Return a request for each round of a list that is to be learnt, or else just this one."""
    if request.game not in REGISTRY or request.words or request.list_name is None:
        return [request]
    game = game_named(request.game)
    if not game.on_lists:
        return [request._replace(words=())]
    parts = list_parts(game, find_list(store, game, request.list_name), judge)
    return [request._replace(words=part) for part in parts]


def _plan(
    title: str,
    requests: Sequence[PuzzleRequest],
    make: Callable[[PuzzleRequest, list[str]], Step],
    now: Moment,
) -> Lesson:
    if not title.strip():
        raise Mistake("A lesson needs a title.")
    title = read_name(title)
    if not 1 <= len(requests) <= MOST_PUZZLES:
        raise Mistake(f"A lesson has from 1 to {MOST_PUZZLES} puzzles.")
    steps: dict[int, Step] = {}
    for index, request in sorted(enumerate(requests), key=lambda each: _precedence(each[1])):
        try:
            steps[index] = make(request, [step.key for step in steps.values()])
        except Mistake as mistake:
            raise Mistake(f"Puzzle {index + 1}: {mistake}") from None
    return Lesson(token(6), title, round(now, 3), tuple(steps[i] for i in sorted(steps)))


def _precedence(request: PuzzleRequest) -> tuple[bool, int]:
    """The host's own words go first, so that no drawn puzzle repeats one. Choosy games are next."""
    order = game_named(request.game).picking_order if request.game in REGISTRY else 0
    return not request.words, order


def save_lesson(store: Store, lesson: Lesson) -> None:
    steps = tuple(step.stored() for step in lesson.steps)
    stored = StoredLesson(lesson.id, lesson.title, lesson.saved, steps)
    replace_records(store, lesson_file(lessons_folder(store), lesson.id), LESSON, [stored])


def load_lesson(store: Store, lesson_id: str) -> Lesson:
    """Return the lesson with this id. Raises NotFound or Damaged."""
    path = lesson_file(lessons_folder(store), lesson_id)
    stored = read_records(store, path).get(LESSON)
    if stored is None:
        raise NotFound("There is no such lesson.")
    with malformed_as_damaged(path):
        return Lesson(stored.id, stored.title, stored.saved, tuple(map(Step.load, stored.steps)))


def delete_lesson(store: Store, lesson_id: str) -> None:
    """Its runs keep their own copies of the puzzles."""
    path = lesson_file(lessons_folder(store), lesson_id)
    if not path.exists():
        raise NotFound("There is no such lesson.")
    with store.lock(path.parent):
        path.unlink(missing_ok=True)


def every_lesson(store: Store) -> tuple[list[Lesson], list[str]]:
    """Newest first, and a sentence for each that is damaged."""
    sound, warnings = sift(lambda name: load_lesson(store, name), stems_in(lessons_folder(store)))
    return sorted(sound, key=lambda lesson: -lesson.saved), warnings


def find_lesson(sound: Sequence[Titled], warnings: Sequence[str], *, text: str) -> Titled:
    """Return the lesson or run with this id, or the newest with this title. Raises NotFound."""
    for each in sound:
        if text == each.id or name_key(read_name(text)) == name_key(each.title):
            return each
    raise NotFound(" ".join(["There is no lesson with that title.", *warnings]))

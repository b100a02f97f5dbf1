"""Saving a list or a lesson to a file, and importing a colleague's lesson."""

from contextlib import suppress

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Mistake, NotFound
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.core.text.names import read_name
from wordgames.engine.hosting.importing.entries import check_list
from wordgames.engine.hosting.importing.gathering import Entry
from wordgames.engine.hosting.lessons.planning import Lesson, every_lesson, plan_lesson, save_lesson
from wordgames.engine.hosting.lessons.steps import PuzzleRequest, Step
from wordgames.engine.hosting.sharing.bundles import (
    FORMAT,
    Bundle,
    BundledEntry,
    BundledLesson,
    BundledList,
    BundledPuzzle,
    read_bundle,
)
from wordgames.engine.hosting.wordlists.finding import list_setter
from wordgames.engine.hosting.wordlists.word_lists import list_id, save_beside
from wordgames.engine.lexicon.audience import for_audience
from wordgames.engine.records.store import Store, stems_in
from wordgames.engine.records.word_lists import WordList, lists_folder, load_list, remove_list


def list_bundle(saved: WordList) -> Bundle:
    return Bundle("list", FORMAT, (BundledList(saved.name, _entries(saved)),))


def lesson_bundle(store: Store, lesson: Lesson) -> Bundle:
    """Return a lesson with its lists. One that has since been deleted is made from the puzzles."""
    lists: dict[str, tuple[BundledEntry, ...]] = {}
    puzzles = []
    for step in lesson.steps:
        name = step.list_name
        if name is not None and name not in lists:
            with suppress(NotFound):
                lists[name] = _entries(load_list(store, list_id(name)))
            if not (lists.get(name) or (left := _left_of(lesson, name))):
                name = None
            elif name not in lists:
                lists[name] = left
        modes, puzzle = step.modes, step.puzzle
        puzzles.append(
            BundledPuzzle(step.game.name, _written(step), puzzle.level, name, **modes._asdict())
        )
    bundled = BundledLesson(lesson.title, lesson.steps[0].puzzle.band, tuple(puzzles))
    return Bundle("lesson", FORMAT, tuple(BundledList(*each) for each in lists.items()), bundled)


def import_lesson(store: Store, data: bytes, judge: Judge, now: Moment) -> tuple[Lesson, list[str]]:
    """Save a file's lesson and lists, or nothing. It replaces none of the host's own.

    Returns the lesson, and a sentence for each thing that the host should know.
    """
    bundle = read_bundle(data)
    if bundle.lesson is None:
        raise Mistake("That file holds a word list. Import it as one.")
    notes, names = [], {}
    before, added = set(stems_in(lists_folder(store))), set()
    try:
        for each in bundle.lists:
            name = read_name(each.name)
            entries = [Entry(e.word, e.meaning, e.theme) for e in each.entries]
            words, account = check_list(entries, judge)
            told = [*account["told"]["left_out"], *account["notes"]]
            if not words:
                raise Mistake(" ".join([f"The list {name} has no word to use.", *told[:1]]))
            saved = save_beside(store, name, words, now)
            names[each.name] = saved.name
            notes += [f"{saved.name}: {sentence}" for sentence in told]
            if saved.id not in before:
                added.add(saved.id)
                why = "" if saved.name == name else f", since you have another called {name}"
                notes.append(f"Its list is saved as {saved.name}{why}.")
        requests = [
            _request(each, names.get(each.list_name or "")) for each in bundle.lesson.puzzles
        ]
        judge = for_audience(judge, bundle.lesson.band)
        lesson = plan_lesson(store, bundle.lesson.title, requests, judge, now)
        if any(other.title == lesson.title for other in every_lesson(store)[0]):
            notes.append(f"You already had a lesson called {lesson.title}. Both are kept.")
        save_lesson(store, lesson)
    except Mistake as mistake:
        for id_ in added:
            remove_list(store, id_)
        raise Mistake(f"Nothing was imported. {mistake}") from None
    return lesson, notes


def _request(puzzle: BundledPuzzle, list_name: str | None) -> PuzzleRequest:
    modes = ModeChoices(hard=puzzle.hard or None, seconds=puzzle.seconds, test=puzzle.test or None)
    return PuzzleRequest(puzzle.game, puzzle.level, puzzle.words, list_name, modes)


def _entries(saved: WordList) -> tuple[BundledEntry, ...]:
    return tuple(BundledEntry(e.written, e.meaning or "", e.theme or "") for e in saved.words)


def _written(step: Step) -> tuple[str, ...]:
    if not step.game.on_lists:
        return step.puzzle.words
    return tuple(card.written for card in list_setter(step.game).cards(step.puzzle))


def _left_of(lesson: Lesson, name: str) -> tuple[BundledEntry, ...]:
    """Return the entries of a list that the lesson's own puzzles hold."""
    steps = (step for step in lesson.steps if step.game.on_lists and step.list_name == name)
    cards = (card for step in steps for card in list_setter(step.game).cards(step.puzzle))
    return tuple({c.word: BundledEntry(c.written, c.meaning or "") for c in cards}.values())

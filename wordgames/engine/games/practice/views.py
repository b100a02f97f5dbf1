"""What a player sees of a Practice round. Nothing here holds an entry that is being asked for."""

from collections import Counter
from typing import TypedDict

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Forbidden
from wordgames.engine.core.learning.outcomes import Grade
from wordgames.engine.core.text.terms import Term, fold_term
from wordgames.engine.core.text.wording import counted
from wordgames.engine.core.views import GameView
from wordgames.engine.games.practice import rules
from wordgames.engine.games.practice.gaps import gapped
from wordgames.engine.games.practice.marks import Mark, marked
from wordgames.engine.games.practice.puzzle import TRIES, Entry, PracticePuzzle, Stage, Step, Task
from wordgames.engine.games.practice.state import (
    Chose,
    Drew,
    Met,
    PracticeState,
    Progress,
    Skipped,
    Spelt,
)

_SIGNS = {" ": "space", "-": "hyphen", "'": "apostrophe"}
_WRITTEN = "It is written"
_SQUARES = {"right": "🟩", "helped": "🟨", "mended": "🟦", "copied": "🟦"}


class MarkView(TypedDict):
    letter: str | None
    mark: Mark


class Question(TypedDict):
    step: Step | None
    word: Term | None  # only to meet or copy
    written: str | None  # the same, with its capitals and accents
    meaning: str | None
    example: str | None
    choices: list[Term]
    written_choices: list[str]
    letters: list[str | None]  # one for each place, None until it is drawn
    tries: list[list[MarkView]]
    tries_left: int
    can_draw: bool
    cover: bool  # whether it is to be written straight after it is met
    earlier: bool


class Tally(TypedDict):
    test: bool
    list_id: str
    list_name: str
    score: int  # kept at 0 in a test, until `unveil` gives it
    path: list[str]  # how each entry stands
    place: int | None  # of the current entry in `path`
    done: int
    steps: int
    verdict: str | None  # on the last move: "right" or "wrong"


class PracticeView(GameView, Question, Tally):
    pass


class EntryView(TypedDict):
    word: Term
    written: str
    meaning: str | None
    example: str | None


class EntryResult(EntryView):
    outcome: str
    misspellings: list[Term]
    learnt: bool  # whether this round made it known


class Described(TypedDict):
    list_name: str
    count: int


class Revealed(TypedDict):
    entries: list[EntryView]


class Unveiled(TypedDict):
    score: int
    path: list[str]
    results: list[EntryResult]


class Speech(TypedDict):
    word: str
    example: str | None


class PracticeFacts(TypedDict):
    entries: int
    outcomes: dict[str, int]
    learnt: int
    earlier: int  # entries of earlier lists that were spelt at the first try
    longest: int  # of those spelt at the first try
    terms: int  # likewise
    draws: int
    test: bool
    finished: bool


def view(state: PracticeState, now: Moment) -> PracticeView:
    puzzle, (verdict, last) = state.puzzle, _news(state)
    name = puzzle.list_name
    if not state.ended and state.task.step in (Step.CHOOSE, Step.SPELL):
        name = gapped(name, state.entry.word)
        # A note on how the last entry is written may hold this one too.
        if last and _WRITTEN in last:
            last = gapped(last, state.entry.word)
    return {
        "last": last,
        **_question(state),
        "test": state.test,
        "list_id": puzzle.list_id,
        "list_name": name,
        "score": 0 if state.test else state.score,
        "path": [_sealed(each) for each in state.progress] if state.test else _path(state),
        "place": None if state.ended else state.task.entry,
        "done": state.done,
        "steps": state.done + len(state.queue),
        "verdict": verdict,
    }


def speech(state: PracticeState) -> Speech:
    """Return what a page may say aloud. Raises Forbidden if there is nothing."""
    if state.ended or state.task.step is Step.CHOOSE:
        raise Forbidden("There is no word to say just now.")
    entry = state.entry
    return {"word": entry.written, "example": entry.example if entry.gapped else None}


def describe(puzzle: PracticePuzzle) -> Described:
    return {"list_name": puzzle.list_name, "count": len(puzzle.entries)}


def reveal(puzzle: PracticePuzzle) -> Revealed:
    return {"entries": [entry_view(entry) for entry in puzzle.entries]}


def entry_view(entry: Entry) -> EntryView:
    return EntryView(
        word=entry.word, written=entry.written, meaning=entry.meaning, example=entry.example
    )


def unveil(state: PracticeState) -> Unveiled:
    results: list[EntryResult] = [
        {
            **entry_view(entry),
            "outcome": outcome,
            "misspellings": list(dict.fromkeys(each.misspellings)),
            "learnt": entry.stage is Stage.NEARLY and each.grade is Grade.RIGHT,
        }
        for entry, each, outcome in zip(
            state.puzzle.entries, state.progress, _path(state), strict=True
        )
    ]
    return {"score": state.score, "path": _path(state), "results": results}


def facts(state: PracticeState) -> PracticeFacts:
    pairs = zip(state.puzzle.entries, state.progress, strict=True)
    right = [entry for entry, each in pairs if each.grade is Grade.RIGHT]
    return {
        "entries": len(state.progress),
        "outcomes": dict(Counter(_path(state))),
        "learnt": sum(entry.stage is Stage.NEARLY for entry in right),
        "earlier": sum(entry.earlier for entry in right),
        "longest": max((sum(map(str.isalpha, entry.word)) for entry in right), default=0),
        "terms": sum(not entry.word.isalpha() for entry in right),
        "draws": sum(each.draws for each in state.progress),
        "test": state.test,
        "finished": not state.queue,
    }


def share(state: PracticeState) -> str:
    count = len(state.progress)
    if state.test:  # its marks may be held, and this text never is
        return f"A test of {counted(count, 'word')}"
    squares = "".join(_SQUARES.get(outcome, "⬜") for outcome in _path(state))
    return f"{state.score} of {count} at the first try\n{squares}"


def _question(state: PracticeState) -> Question:
    question: Question = {
        "step": None,
        "word": None,
        "written": None,
        "meaning": None,
        "example": None,
        "choices": [],
        "written_choices": [],
        "letters": [],
        "tries": [],
        "tries_left": 0,
        "can_draw": False,
        "cover": False,
        "earlier": False,
    }
    if state.ended:
        return question
    entry, step = state.entry, state.task.step
    question |= {"step": step, "cover": not entry.clue, "earlier": entry.earlier}
    if step in (Step.MEET, Step.COPY):
        question |= {"word": entry.word, "written": entry.written}
        question |= {"meaning": entry.meaning, "example": entry.example}
    else:
        question["meaning"] = entry.clue
    if step is Step.CHOOSE:
        offered = rules.choices(state)
        question |= {"choices": list(map(fold_term, offered)), "written_choices": offered}
    if step is Step.SPELL:
        hidden = rules.in_the_urn(state)
        question |= {
            "example": entry.gapped,
            "letters": [None if place in hidden else c for place, c in enumerate(entry.word)],
            "tries_left": 1 if state.test else TRIES - len(state.wrong),
            "can_draw": rules.why_not_draw(state) is None,
        }
    if step in (Step.SPELL, Step.COPY):
        question["tries"] = [
            [{"letter": letter, "mark": mark} for letter, mark, _ in marked(typed, entry.word)]
            for typed in state.wrong
        ]
    return question


def _path(state: PracticeState) -> list[str]:
    waiting = set() if state.ended else {task.entry for task in state.queue}
    return [_outcome(each, place in waiting) for place, each in enumerate(state.progress)]


def _outcome(progress: Progress, waiting: bool) -> str:
    if progress.spelt:
        return "mended" if progress.grade is Grade.MISSED else str(progress.grade)
    if waiting:
        return "met" if progress.grade else "waiting"
    if progress.skipped:
        return "skipped"
    if progress.grade is Grade.MISSED:
        return "copied" if progress.copied else "missed"
    return "met" if progress.grade else "waiting"


def _sealed(progress: Progress) -> str:
    return "answered" if progress.tries or progress.skipped else "waiting"


def _news(state: PracticeState) -> tuple[str | None, str | None]:
    """Return a verdict on the last move, and a sentence about it."""
    if state.stopped:
        return None, None
    if state.last is None:
        early = state.puzzle.early and not state.test
        return (
            None,
            "Nothing on this list is due yet, so this is extra practice." if early else None,
        )
    task, event = state.last
    entry = state.puzzle.entries[task.entry]
    match event:
        case Met():
            return None, None
        case Skipped():
            return None, "Skipped." if state.test else "Skipped. It will come up another time."
        case Drew(place):
            return None, f"The urn gives you letter {place + 1}."
        case Chose(word):
            right = word == entry.word
            return ("right", "Yes!") if right else ("wrong", "Not that one. Choose again.")
        case Spelt():
            return (None, "Answer saved.") if state.test else _news_of_spelling(state, task, event)


def _news_of_spelling(state: PracticeState, task: Task, event: Spelt) -> tuple[str, str]:
    entry = state.puzzle.entries[task.entry]
    if event.word == entry.word:
        praise = "Copied." if task.step is Step.COPY else "Right!"
        return "right", f"{praise} {_WRITTEN} {entry.written}." if event.differs else praise
    if task.step is Step.SPELL and state.task.step is Step.COPY:
        return "wrong", "That is a tricky one. Here it is to copy."
    return "wrong", f"Not yet: {_slips(event.word, entry.word)}."


def _slips(typed: Term, entry: Term) -> str:
    marks, slips = marked(typed, entry), []
    for mark in (Mark.WRONG, Mark.MISSING, Mark.EXTRA):
        signs = (each.letter or entry[each.place or 0] for each in marks if each.mark is mark)
        counts = Counter(_SIGNS.get(sign, "letter") for sign in signs)
        slips += [f"{counted(count, name)} {mark}" for name, count in counts.items()]
    return ", ".join(slips)

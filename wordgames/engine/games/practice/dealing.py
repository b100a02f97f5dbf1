"""Choosing a round's entries, and the order of their steps."""

from collections.abc import Sequence
from itertools import cycle

from wordgames.engine.core.dice import Dice
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.learning.lists import EntryList, Learner, ListEntry
from wordgames.engine.core.text.terms import Term, holds_refused
from wordgames.engine.games.practice.entries import dress_all
from wordgames.engine.games.practice.puzzle import (
    MOST_EARLIER,
    ROUND_SIZE,
    Entry,
    PracticePuzzle,
    Stage,
    Step,
    Task,
    asking,
)

_MET_TOGETHER = 4  # new entries, which is as many as a child can hold in mind

Player = Learner[PracticePuzzle]


def usable(source: EntryList, judge: Judge) -> list[ListEntry]:
    return [listed for listed in source.entries if not holds_refused(listed.word, judge)]


def deal(source: EntryList, learner: Player, dice: Dice, judge: Judge) -> PracticePuzzle:
    """Return a round of the list's due entries, its new ones, and a few due from other lists.

    If the list has none due or new, those that are least well known are practised early.
    """
    listed, standings = usable(source, judge), learner.standings
    if not listed:
        raise Mistake(f"{source.name} has no words to practise yet.")
    met = sorted((e for e in listed if e.word in standings), key=lambda e: standings[e.word].due)
    wanted = [each for each in met if learner.is_due(standings[each.word])]
    wanted += [each for each in listed if each.word not in standings]
    early = not wanted
    if early:
        met.sort(key=lambda e: (standings[e.word].known, standings[e.word].outcomes[-1].at))
    earlier = _due_elsewhere({each.word for each in listed}, learner, judge)
    chosen = (wanted or met)[: ROUND_SIZE - len(earlier)]
    if source.recalled:
        chosen = listed = [_recalled(each, learner) for each in chosen]
    entries = (*dress_all(chosen, listed, dice, judge), *earlier)
    puzzle = PracticePuzzle(source.id, source.name, entries, (), judge.band, early)
    return for_learner(puzzle, learner, dice)


def for_learner(puzzle: PracticePuzzle, learner: Player, dice: Dice) -> PracticePuzzle:
    entries = tuple(entry._replace(stage=_stage(entry.word, learner)) for entry in puzzle.entries)
    return puzzle._replace(entries=entries, plan=plan(entries, dice))


def plan(entries: Sequence[Entry], dice: Dice) -> tuple[Task, ...]:
    """Return the steps in order. New entries go a few at a time, with the rest between them."""
    new = [place for place, entry in enumerate(entries) if entry.stage is Stage.NEW and entry.clue]
    batches = -(-len(new) // _MET_TOGETHER)
    passes: list[list[Task]] = []
    for batch in range(batches):
        places = new[len(new) * batch // batches : len(new) * (batch + 1) // batches]
        passes.append([Task(place, Step.MEET) for place in places])
        for step in (Step.CHOOSE, Step.SPELL):
            places = _reordered(places, dice)
            passes.append(
                [Task(p, step) for p in places if step is Step.SPELL or entries[p].decoys]
            )
    rest = dice.shuffled([place for place in range(len(entries)) if place not in new])
    passes = passes or [[]]
    for place, tasks in zip(rest, cycle(passes), strict=False):
        tasks.extend(asking(place, entries[place]))
    return tuple(task for tasks in passes for task in tasks)


def _reordered(places: list[int], dice: Dice) -> list[int]:
    """Shuffle the entries, but never so that the one just shown comes straight back."""
    shuffled = dice.shuffled(places)
    return shuffled[::-1] if shuffled[0] == places[-1] else shuffled


def _stage(word: Term, learner: Player) -> Stage:
    standing = learner.standings.get(word)
    if standing is None:
        return Stage.NEW
    if standing.known:
        return Stage.KNOWN
    return Stage.NEARLY if standing.is_known_if_right(learner.today) else Stage.MET


def _due_elsewhere(listed: set[Term], learner: Player, judge: Judge) -> list[Entry]:
    """Return the longest due of the player's other entries, as their latest rounds held them."""
    others = (each for each in learner.standings.values() if each.word not in listed)
    found: list[Entry] = []
    for standing in sorted(filter(learner.is_due, others), key=lambda each: each.due):
        entry = _as_last_held(standing.word, learner)
        if not holds_refused(f"{entry.word} {entry.meaning or ''} {entry.example or ''}", judge):
            found.append(entry._replace(earlier=True, decoys=()))
        if len(found) == MOST_EARLIER:
            break
    return found


def _recalled(listed: ListEntry, learner: Player) -> ListEntry:
    if listed.word not in learner.standings:
        return listed
    entry = _as_last_held(listed.word, learner)
    return ListEntry(entry.word, entry.written, entry.meaning)


def _as_last_held(word: Term, learner: Player) -> Entry:
    puzzle = learner.puzzle_of(learner.standings[word].round_id)
    return puzzle.entries[puzzle.words.index(word)]

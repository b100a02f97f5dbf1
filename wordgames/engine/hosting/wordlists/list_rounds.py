"""Playing on a list: the lists that a player can choose from, and opening a round of one."""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict

from wordgames.engine.core.dice import Dice, token
from wordgames.engine.core.errors import Forbidden, Mistake, NotFound
from wordgames.engine.core.game import AnyGame, Modes
from wordgames.engine.core.learning.lists import (
    EntryList,
    Learner,
    is_from_list,
)
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.core.text.terms import Term
from wordgames.engine.core.text.words import Word, is_word
from wordgames.engine.core.views import RoundView
from wordgames.engine.games import game_on_lists
from wordgames.engine.hosting.wordlists.finding import (
    entry_list,
    hosts_list,
    list_setter,
    shipped_list,
    unblocked_words,
)
from wordgames.engine.hosting.wordlists.list_order import latest_first
from wordgames.engine.hosting.wordlists.word_lists import every_list
from wordgames.engine.play.learning.my_words import MY_WORDS, MY_WORDS_ID, my_words, shown_saved
from wordgames.engine.play.learning.standings import learner_of, own_results
from wordgames.engine.play.rounds.live_puzzles import is_taking_test
from wordgames.engine.play.rounds.moving import look
from wordgames.engine.play.rounds.starting import begin_round, new_record
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.groups import group_ids
from wordgames.engine.records.results import Result
from wordgames.engine.records.rounds import Origin, load_round

ListKind = Literal["host", "mine", "shipped"]

_PLAIN = ModeChoices()


class ListChoice(TypedDict):
    """A list, and how far a player has got with it."""

    id: str
    name: str
    kind: ListKind
    count: int
    met: int
    known: int
    due: int
    playing: bool


class ListChoices(TypedDict):
    lists: list[ListChoice]  # the one to play next comes first
    saved: list[Term]  # to My words, the latest first
    warnings: list[str]


def list_choices(seat: Seat, game: AnyGame) -> ListChoices:
    """Return the host's lists, latest first, then My words, then the band's shipped lists.

    Those with nothing due or new go last, apart from the latest, which is the week's.
    """
    results, judge = own_results(seat), seat.calendar().judge
    learner = learner_of(seat, results)
    saved, warnings = every_list(seat.store) if _sees_hosts_lists(seat) else ([], [])
    saved = [each for each in saved if each.is_for(seat.player.id)]

    def choice(source: EntryList, kind: ListKind) -> ListChoice:
        words = unblocked_words(source, judge)
        met = [learner.standings[word] for word in words if word in learner.standings]
        return {
            "id": source.id,
            "name": source.name,
            "kind": kind,
            "count": len(words),
            "met": len(met),
            "known": sum(standing.known for standing in met),
            "due": sum(map(learner.is_due, met)),
            "playing": any(r.turn for r in _open_rounds(results, game, source.id)),
        }

    shipped = [
        choice(s, "shipped") for s in list_setter(game).shipped_lists() if s.band is seat.band
    ]
    choices = [
        *(choice(entry_list(each), "host") for each in latest_first(saved, seat)),
        choice(my_words(seat, results, learner.standings), "mine"),
        *sorted(shipped, key=lambda each: not each["met"]),
    ]
    newest = choices[0]
    choices.sort(key=lambda each: (not each["count"], not (each is newest or _has_work(each))))
    return {"lists": choices, "saved": shown_saved(seat), "warnings": warnings}


def start_on_list(
    seat: Seat, game: AnyGame, name: str | None, choices: ModeChoices = _PLAIN
) -> RoundView:
    """Return the view of the player's open round of a list, or else of a new one.

    `name` is a list's name or id, and None takes the first of `list_choices`.
    """
    setter, modes = list_setter(game), choices.applied(game, Modes())
    _keep_to_test(seat)
    if name is None:
        name = list_choices(seat, game)["lists"][0]["id"]
    results = own_results(seat)
    learner = learner_of(seat, results)
    source = _source(seat, game, name, results, learner)
    for result in _open_rounds(results, game, source.id):
        if result.turn and result.test == modes.test:
            return look(seat, result.id)
    puzzle = setter.deal(source, learner, Dice(token()), seat.calendar().judge)

    def is_unchanged(result: Result) -> bool:
        """Return whether a round with no move yet still asks what a new one would."""
        held = load_round(seat.store, seat.player, result.id).round.puzzle
        return game.reveal(held) == game.reveal(puzzle)

    def begun() -> str | None:
        for result in _open_rounds(own_results(seat), game, source.id):
            if result.test == modes.test and (result.turn or is_unchanged(result)):
                return result.id
        return None

    return look(seat, begin_round(seat, new_record(seat, game, puzzle, Origin.LIST, modes), begun))


def endless_words(seat: Seat, name: str) -> tuple[Word, ...]:
    """Return the single words of any list that the player can choose, for Endless to draw on."""
    _keep_to_test(seat)
    results = own_results(seat)
    source = _source(seat, game_on_lists(), name, results, learner_of(seat, results))
    if words := tuple(each.word for each in source.entries if is_word(each.word)):
        return words
    raise Mistake(f"{source.name} has no single word to make a puzzle of.")


def _keep_to_test(seat: Seat) -> None:
    if is_taking_test(seat):
        raise Forbidden("Your group is taking a test. Lists open again when the lesson ends.")


def _has_work(choice: ListChoice) -> bool:
    waiting = choice["due"] > 0 or choice["met"] < choice["count"]
    return waiting or choice["playing"] or choice["kind"] == "mine"


def _source(
    seat: Seat, game: AnyGame, name: str, results: Sequence[Result], learner: Learner[Any]
) -> EntryList:
    saved = hosts_list(seat.store, name) if _sees_hosts_lists(seat) else None
    if saved and saved.is_for(seat.player.id):
        return entry_list(saved)
    try:
        return shipped_list(game, name)
    except NotFound:
        if name_key(read_name(name)) not in (MY_WORDS_ID, name_key(MY_WORDS)):
            raise
    return my_words(seat, results, learner.standings)


def _open_rounds(results: Sequence[Result], game: AnyGame, id_: str) -> list[Result]:
    """Return the player's unfinished rounds of a list, the latest first."""
    theirs = (r for r in reversed(results) if r.game == game.name and r.origin == Origin.LIST)
    return [result for result in theirs if not result.ended and is_from_list(result.key, id_)]


def _sees_hosts_lists(seat: Seat) -> bool:
    """Once a server has groups, its host's lists are for their members and not for passers-by."""
    return not seat.is_web_guest or not (seat.dailies_only or group_ids(seat.store))

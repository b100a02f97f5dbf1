"""My words: those that a player has missed or saved in any game, until they know them."""

from collections.abc import Mapping, Sequence

from wordgames.engine.core.errors import Forbidden, Mistake, NotFound
from wordgames.engine.core.learning.lists import EntryList, ListEntry
from wordgames.engine.core.learning.outcomes import EntryStanding, Grade
from wordgames.engine.core.text.terms import Term, holds_refused, read_term
from wordgames.engine.core.text.words import NOT_ALLOWED
from wordgames.engine.lexicon.dictionary import meanings_of
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.groups import HOME
from wordgames.engine.records.players import player_folder
from wordgames.engine.records.results import Result
from wordgames.engine.records.roster import is_on_roster
from wordgames.engine.records.saved_words import SavedWord, saved_words, write_saved_words

MY_WORDS_ID, MY_WORDS = "mine", "My words"
MOST_SAVED = 500


def my_words(
    seat: Seat, results: Sequence[Result], standings: Mapping[Term, EntryStanding]
) -> EntryList:
    """Return the player's own list, the latest word first."""
    judge = seat.calendar().judge
    added = [(each.at, each.word) for each in saved_words(seat.store, seat.player)]
    for result in results:
        for outcome in result.words:
            unfound = outcome.grade is Grade.UNFOUND and not _is_secret(seat, result)
            if outcome.grade is Grade.MISSED or (unfound and meanings_of(outcome.word, judge)):
                added.append((outcome.at or result.began, outcome.word))
    words = dict.fromkeys(word for _, word in sorted(added, reverse=True))
    left = (word for word in words if not (word in standings and standings[word].known))
    entries = tuple(ListEntry(word, word) for word in left)
    return EntryList(MY_WORDS_ID, MY_WORDS, entries, recalled=True)


def save_word(seat: Seat, text: str) -> Term:
    """Add a word to My words, and return it. Raises a Mistake for one that has no meaning."""
    word, judge = read_term(text), seat.calendar().judge
    if holds_refused(word, judge) or (judge.knows(word) and not judge.showable(word)):
        raise Mistake(NOT_ALLOWED)
    if not meanings_of(word, judge):
        raise Mistake("Only a word that the game has a meaning for can be saved.")
    with seat.store.lock(player_folder(seat.store, seat.player)):
        if seat.group.id != HOME and not is_on_roster(seat.store, seat.player):
            raise Forbidden("That player is no longer in the group.")
        others = [each for each in saved_words(seat.store, seat.player) if each.word != word]
        if len(others) >= MOST_SAVED:
            raise Mistake(f"You can save at most {MOST_SAVED} words. Remove one first.")
        write_saved_words(seat.store, seat.player, [*others, SavedWord(word, round(seat.clock()))])
    return word


def unsave_word(seat: Seat, text: str) -> Term:
    """Take a word off those saved, and return it. One that was missed stays in My words."""
    word = read_term(text)
    if word not in shown_saved(seat):
        raise NotFound("You haven't saved that word.")
    with seat.store.lock(player_folder(seat.store, seat.player)):
        others = [each for each in saved_words(seat.store, seat.player) if each.word != word]
        write_saved_words(seat.store, seat.player, others)
    return word


def shown_saved(seat: Seat) -> list[Term]:
    """Return the saved words that aren't blocked, the latest first."""
    judge, saved = seat.calendar().judge, saved_words(seat.store, seat.player)
    return [each.word for each in reversed(saved) if not holds_refused(each.word, judge)]


def _is_secret(seat: Seat, result: Result) -> bool:
    """Return whether the host may still be keeping the round's solution back."""
    if result.lesson:
        return result.lesson.partition("/")[0] == seat.group.live_run
    return seat.group.hold_solutions and result.dated and result.day >= seat.today().isoformat()

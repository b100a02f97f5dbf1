"""A group's tallies of words, less whatever its house rules block."""

from collections.abc import Iterable
from functools import cache
from math import inf
from typing import Literal, NamedTuple

from wordgames.engine.core.dates import Moment, zone_named
from wordgames.engine.core.errors import Damaged, Mistake, NotFound
from wordgames.engine.core.learning.lists import Card
from wordgames.engine.core.learning.outcomes import Grade
from wordgames.engine.core.text.terms import Term, holds_refused
from wordgames.engine.hosting.lessons.runs import load_run
from wordgames.engine.hosting.roster.members import member_of, present
from wordgames.engine.hosting.wordlists.finding import list_setter
from wordgames.engine.play.seat import judge_for
from wordgames.engine.records.disk.caching import stamp_of
from wordgames.engine.records.disk.damage import sift
from wordgames.engine.records.groups import Group
from wordgames.engine.records.learning.shelves import Tallies, WordTally
from wordgames.engine.records.learning.tallies import word_history
from wordgames.engine.records.roster import Member, members_of
from wordgames.engine.records.rounds import load_round
from wordgames.engine.records.store import Store
from wordgames.engine.records.word_lists import lists_folder, load_list

TERM_WEEKS = 12
WEEK = 7 * 86400
_LATEST_LISTS = 30

State = Literal["known", "nearly", "met", "missed", "new"]


class Scope(NamedTuple):
    """Whose words are meant, and which. By default they are everyone's, and the term's."""

    list_id: str | None = None
    run_id: str | None = None
    player_id: str | None = None


class Pupil(NamedTuple):
    member: Member
    tallies: Tallies


def state_of(tally: WordTally | None) -> State:
    if tally is None:
        return "new"
    if tally.days_right:
        return "known" if tally.known else "nearly"
    return "missed" if tally.grade is Grade.MISSED else "met"


def needs_going_over(tally: WordTally) -> bool:
    return tally.misses > 0 and not tally.known


def _spellings(store: Store) -> dict[Term, str]:
    """Return the capitals and accents that the latest lists give their words."""
    paths = sorted(lists_folder(store).glob("*.json"), key=stamp_of)[-_LATEST_LISTS:]
    lists, _ = sift(lambda id_: load_list(store, id_), (path.stem for path in paths))
    return {each.word: each.written for saved in lists for each in saved.words}


class ClassWords:
    """`warnings` has a sentence for each damaged file that is left out."""

    def __init__(self, store: Store, group: Group, scope: Scope, now: Moment) -> None:
        if scope.list_id and scope.run_id:
            raise Mistake("Choose a list or a lesson, but not both.")
        self.store, self.group, self.scope, self.now = store, group, scope, now
        self.zone = zone_named(group.zone)
        judge = judge_for(store, group, now)
        self.is_hidden = cache(lambda text: holds_refused(text, judge))
        self._cards_in = cache(self._read_cards)
        members = members_of(store, group.id)
        chosen = [member_of(members, scope.player_id)] if scope.player_id else present(members)
        self.pupils: list[Pupil] = []
        self.warnings: list[str] = []
        for member in chosen:
            tallies, damaged = word_history(store, member.player, self.zone, now)
            self.pupils.append(Pupil(member, tallies))
            self.warnings += map(str, damaged)

    def words(self, weeks: int | None = TERM_WEEKS) -> dict[Term, str]:
        """Return the scope's words with their spellings.

        With no list or lesson, they are those of the last `weeks`, or of all time, newest first.
        """
        if self.scope.list_id:
            listed = load_list(self.store, self.scope.list_id).words
            words = {each.word: each.written for each in listed}
        elif self.scope.run_id:
            steps = load_run(self.store, self.group.id, self.scope.run_id).steps
            cards = (list_setter(s.game).cards(s.puzzle) for s in steps if s.game.on_lists)
            words = {card.word: card.written for some in cards for card in some}
        else:
            since, first = self.now - weeks * WEEK if weeks else 0, dict[Term, Moment]()
            for pupil in self.pupils:
                for word, tally in pupil.tallies.lately(since).tallies.items():
                    if tally.last >= since and tally.first < first.get(word, inf):
                        first[word] = tally.first
            written = _spellings(self.store)
            words = {
                word: written.get(word, word)
                for word in sorted(first, key=lambda w: (-first[w] // 3600, w))
            }
        return {word: written for word, written in words.items() if not self.is_hidden(word)}

    def shown(self, texts: Iterable[str]) -> list[str]:
        return [text for text in texts if not self.is_hidden(text)]

    def card(self, pupil: Pupil, word: Term) -> Card:
        """Return an entry as the pupil last had it, since its list may have changed or gone."""
        tally = pupil.tallies.get(word)
        card = self._cards_in(pupil.member, tally.round_id).get(word) if tally else None
        if card is None:
            return Card(word, word, None, None, None)
        return card._replace(meaning=None) if self.is_hidden(card.meaning or "") else card

    def _read_cards(self, member: Member, round_id: str) -> dict[Term, Card]:
        try:
            round_ = load_round(self.store, member.player, round_id).round
        except (NotFound, Damaged):
            return {}
        return {card.word: card for card in list_setter(round_.game).cards(round_.puzzle)}

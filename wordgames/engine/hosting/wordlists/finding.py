"""Finding a host's list or a shipped one, as the entries that a game is played on."""

from contextlib import suppress
from typing import Any

from wordgames.engine.core.errors import Mistake, NotFound
from wordgames.engine.core.game import AnyGame
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.learning.lists import (
    EntryList,
    ListEntry,
    ListSetter,
)
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.core.text.terms import Term, holds_refused
from wordgames.engine.hosting.wordlists.word_lists import list_id
from wordgames.engine.records.store import Store
from wordgames.engine.records.word_lists import WordList, load_list


def list_setter(game: AnyGame) -> ListSetter[Any]:
    """Return the setter of a game that is played on lists. Raises a Mistake for any other."""
    setter = game.setter()
    if not isinstance(setter, ListSetter):
        raise Mistake(f"{game.title} is not played on a list.")
    return setter


def entry_list(saved: WordList) -> EntryList:
    entries = tuple(ListEntry(each.word, each.written, each.meaning) for each in saved.words)
    return EntryList(saved.id, saved.name, entries)


def hosts_list(store: Store, text: str) -> WordList | None:
    """Return the host's list with this name or id, if there is one."""
    for id_ in (list_id(text), text):
        with suppress(NotFound):
            return load_list(store, id_)
    return None


def find_list(store: Store, game: AnyGame, text: str) -> EntryList:
    """Return the host's or the shipped list with this name or id. Raises NotFound."""
    saved = hosts_list(store, text)
    return entry_list(saved) if saved else shipped_list(game, text)


def shipped_list(game: AnyGame, text: str) -> EntryList:
    """Return the shipped list with this name or id. Raises NotFound."""
    for shipped in list_setter(game).shipped_lists():
        if name_key(read_name(text)) in (shipped.id, name_key(shipped.name)):
            return shipped
    raise NotFound(f"There is no such word list. `wordgames play {game.name}` shows them.")


def unblocked_words(source: EntryList, judge: Judge) -> list[Term]:
    return [each.word for each in source.entries if not holds_refused(each.word, judge)]


def playable_words(source: EntryList, judge: Judge) -> list[Term]:
    """Return a list's unblocked words. Raises a Mistake if it has none."""
    if words := unblocked_words(source, judge):
        return words
    raise Mistake(f"House rules block every word of {source.name}.")

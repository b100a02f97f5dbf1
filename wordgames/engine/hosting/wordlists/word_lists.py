"""The host's word lists, and which game each word suits."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TypedDict

from msgspec import structs

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import digest
from wordgames.engine.core.errors import Damaged, Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.names import LONGEST_NAME, name_key, read_name
from wordgames.engine.core.text.terms import Term
from wordgames.engine.core.text.words import Word
from wordgames.engine.games import daily_games
from wordgames.engine.hosting.wordlists.meanings import senses_of
from wordgames.engine.records.disk.damage import sift
from wordgames.engine.records.players import Player, player_folder
from wordgames.engine.records.roster import members_of
from wordgames.engine.records.store import Store, names_in, stems_in
from wordgames.engine.records.word_lists import (
    ListedWord,
    ListOwner,
    WordList,
    list_path,
    lists_folder,
    load_list,
    write_list,
)

MOST_LISTS = 500


class NameTaken(Mistake):
    """Saving would replace another list."""


class OwnerView(TypedDict):
    id: str
    name: str


class ListSummary(TypedDict):
    id: str
    name: str
    count: int
    saved: Moment
    player: OwnerView | None  # the only one who sees it


class WordView(TypedDict):
    word: Term
    theme: str | None
    meaning: str | None
    spelling: str  # as the host wrote it


class WordPreview(WordView):
    games: dict[str, str | None]  # why the word doesn't suit each game, or None if it does
    senses: list[str]  # the dictionary's meanings


def list_summary(store: Store, saved: WordList) -> ListSummary:
    return {
        "id": saved.id,
        "name": saved.name,
        "count": len(saved.words),
        "saved": saved.saved,
        "player": _owner_view(store, saved.owner) if saved.owner else None,
    }


def _owner_view(store: Store, owner: ListOwner) -> OwnerView:
    name = "one player"
    with suppress(Damaged, KeyError):
        name = members_of(store, owner.group)[owner.player].name
    return {"id": owner.player, "name": name}


def word_view(listed: ListedWord) -> WordView:
    return {
        "word": listed.word,
        "theme": listed.theme,
        "meaning": listed.meaning,
        "spelling": listed.written,
    }


def save_list(
    store: Store,
    name: str,
    words: Iterable[ListedWord],
    now: Moment,
    *,
    replace: bool = False,
    owner: ListOwner | None = None,
) -> WordList:
    """Store a list. Raises NameTaken if that would lose other words without `replace`.

    A list that replaces one player's stays theirs.
    """
    saved = WordList(list_id(name), read_name(name), round(now), tuple(words), owner)
    path = list_path(store, saved.id)
    with store.lock(path.parent):
        if owner:  # Under the lock, so that an erasure either refuses the list or finds it.
            store.check_owner(player_folder(store, Player(owner.group, owner.player)))
        if not path.exists():
            if len(names_in(path.parent)) >= MOST_LISTS:
                raise Mistake(f"There can be at most {MOST_LISTS} lists. Remove one first.")
        elif replace:
            with suppress(Damaged):
                saved = structs.replace(saved, owner=load_list(store, saved.id).owner)
        elif not _only_adds_detail(load_list(store, saved.id), saved):
            raise NameTaken(f"There is already a list called {saved.name}.")
        write_list(store, saved)
    return saved


def save_beside(
    store: Store,
    name: str,
    words: Sequence[ListedWord],
    now: Moment,
    owner: ListOwner | None = None,
) -> WordList:
    """Store a list, with a number after its name if another list has that name."""
    name = free = read_name(name)
    for number in range(2, MOST_LISTS + 2):
        with suppress(NameTaken):
            return save_list(store, free, words, now, owner=owner)
        free = f"{name[: LONGEST_NAME - 6]} ({number})"
    return save_list(store, free, words, now, owner=owner)


def _only_adds_detail(old: WordList, new: WordList) -> bool:
    """Whether a list is the same again. One saved before meanings were kept may gain them."""
    return (old.owner, len(old.words)) == (new.owner, len(new.words)) and all(
        before in (after, ListedWord(after.word, after.theme))
        for before, after in zip(old.words, new.words, strict=True)
    )


def list_id(name: str) -> str:
    """Return the id of the list with this name. It is a hash, so no name becomes a path."""
    return f"{digest('list', name_key(read_name(name))):016x}"


def list_words(store: Store, name: str) -> list[Word]:
    """Return a list's single words, which are all that a puzzle can be made from."""
    return [each.word for each in load_list(store, list_id(name)).words if each.is_single_word]


def every_list(store: Store) -> tuple[list[WordList], list[str]]:
    """Return the lists in order of name, and a sentence for each that is damaged."""
    sound, warnings = sift(lambda id_: load_list(store, id_), stems_in(lists_folder(store)))
    return sorted(sound, key=lambda each: name_key(each.name)), warnings


def word_preview(listed: ListedWord, judge: Judge) -> WordPreview:
    """Return a word with each game's reason, if it has one, for not using it."""
    games = {
        game.name: game.setter().objection(listed.word, "", judge)
        if listed.is_single_word
        else "The game takes single words, with no space or apostrophe."
        for game in daily_games()
    }
    return {**word_view(listed), "games": games, "senses": senses_of(listed.word, judge)}

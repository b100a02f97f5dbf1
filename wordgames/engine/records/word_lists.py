"""The host's saved word lists. Each has a file, named for its id."""

from pathlib import Path

from wordgames.engine.core.errors import NotFound, StoreError
from wordgames.engine.core.text.terms import Term
from wordgames.engine.core.text.words import is_word
from wordgames.engine.records.disk.tables import (
    Number,
    Stored,
    Table,
    read_records,
    replace_records,
)
from wordgames.engine.records.store import Store

_MISSING = "There is no such word list. `wordgames list all` shows them."


class ListedWord(Stored, frozen=True):
    """An entry of a list: a word, or a term of several."""

    word: Term
    theme: str | None
    meaning: str | None = None  # the host's own
    spelling: str | None = None  # the host's capitals and accents, where they differ from `word`

    @property
    def written(self) -> str:
        """The entry as the host wrote it."""
        return self.spelling or self.word

    @property
    def is_single_word(self) -> bool:
        return is_word(self.word)


class ListOwner(Stored, frozen=True):
    """The one player who sees a list, because it was made of the words that they missed."""

    group: str
    player: str


class WordList(Stored, frozen=True):
    id: str
    name: str
    saved: Number
    words: tuple[ListedWord, ...]  # in the host's order
    owner: ListOwner | None = None

    def is_for(self, player_id: str) -> bool:
        return self.owner is None or self.owner.player == player_id


_LIST = Table("list", WordList, implied=("id",))


def lists_folder(store: Store) -> Path:
    return store.root / "lists"


def list_path(store: Store, id_: str) -> Path:
    if not (id_.isascii() and id_.isalnum() and len(id_) == 16):
        raise NotFound(_MISSING)
    return lists_folder(store) / f"{id_}.json"


def load_list(store: Store, id_: str) -> WordList:
    """Return the list with this id. Raises NotFound or Damaged."""
    found = read_records(store, list_path(store, id_)).get(_LIST, id=id_)
    if found is None:
        raise NotFound(_MISSING)
    return found


def write_list(store: Store, word_list: WordList) -> None:
    """Save a list in place of any with its id. The caller holds the lists' lock."""
    replace_records(store, list_path(store, word_list.id), _LIST, [word_list])


def remove_list(store: Store, id_: str) -> None:
    """Delete a list. Lessons keep the puzzles that were made from it. Raises NotFound."""
    try:
        list_path(store, id_).unlink()
    except FileNotFoundError:
        raise NotFound(_MISSING) from None
    except OSError as error:
        raise StoreError(f"Can't remove that list: {error.strerror}.") from error

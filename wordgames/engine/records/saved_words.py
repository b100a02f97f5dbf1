"""The words that a player has saved to learn."""

from collections.abc import Sequence
from pathlib import Path

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.text.terms import Term
from wordgames.engine.records.disk.tables import Stored, Table, read_records, replace_records
from wordgames.engine.records.players import Player, player_folder
from wordgames.engine.records.store import Store


class SavedWord(Stored, frozen=True):
    word: Term
    at: Moment


_WORDS = Table("words", SavedWord, key="word")


def saved_words(store: Store, player: Player) -> list[SavedWord]:
    return list(read_records(store, _path(store, player)).all(_WORDS))


def write_saved_words(store: Store, player: Player, words: Sequence[SavedWord]) -> None:
    """Replace the player's saved words. The caller holds the player's lock."""
    replace_records(store, _path(store, player), _WORDS, words)


def copy_saved_words(store: Store, source: Player, target: Player) -> None:
    """Add one player's saved words to another's. The caller holds both locks."""
    if new := saved_words(store, source):
        merged = {each.word: each for each in (*new, *saved_words(store, target))}
        write_saved_words(store, target, list(merged.values()))


def _path(store: Store, player: Player) -> Path:
    return player_folder(store, player) / "saved.json"

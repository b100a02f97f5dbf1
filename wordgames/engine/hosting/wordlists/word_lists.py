"""The host's word lists, and which game each word suits."""

from pathlib import Path
from typing import NamedTuple

from tinydb.table import Document

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import digest
from wordgames.engine.core.errors import Mistake, NotFound, StoreError
from wordgames.engine.core.game import Json
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.core.text.words import LONGEST_WORD, NOT_ALLOWED, Word, fold, read_word
from wordgames.engine.games import every_game
from wordgames.engine.hosting.importing.entries import Entry, read_entries
from wordgames.engine.records.disk.damage import sift, well_formed
from wordgames.engine.records.store import Store, malformed_as_damaged, names_in, stems_in

MOST_WORDS = 1000
MOST_LISTS = 500
MOST_SKIPPED = 100  # that are reported

_MISSING = "There is no such word list. `wordgames list all` shows them."


class NameTaken(Mistake):
    """Saving would replace another list."""


class WordList(NamedTuple):
    id: str
    name: str
    saved: Moment
    themes: dict[Word, str | None]  # every word, in the host's order

    def summary(self) -> Json:
        return {"id": self.id, "name": self.name, "count": len(self.themes), "saved": self.saved}

    def words(self) -> list[Json]:
        return [{"word": word, "theme": theme} for word, theme in self.themes.items()]


def read_list(data: bytes, judge: Judge) -> tuple[dict[Word, str | None], list[Json]]:
    """A file's words with their themes, and the entries that had to be skipped."""
    themes: dict[Word, str | None] = {}
    skipped: list[Json] = []
    for entry in read_entries(data):
        if fault := _fault(entry, judge):
            skipped.append(fault)
        else:
            word = read_word(entry.text)
            themes[word] = themes.get(word) or entry.theme
        if len(themes) > MOST_WORDS:
            raise Mistake(f"A list has at most {MOST_WORDS:,} words. Split it into several.")
        if len(skipped) > MOST_WORDS:
            raise Mistake(f"Over {MOST_WORDS:,} entries in that are not words. Is it a word list?")
    if not themes:
        first = f" Line {skipped[0]['line']}: {skipped[0]['why']}" if skipped else ""
        raise Mistake(f"There are no words in that.{first}")
    return themes, skipped[:MOST_SKIPPED]


def save_list(
    store: Store, name: str, themes: dict[Word, str | None], now: Moment, *, replace: bool = False
) -> WordList:
    """Store a list. Saving the same words under the same name again is harmless."""
    saved = WordList(list_id(name), read_name(name), round(now), themes)
    path = _path(store, saved.id)
    with store.lock(path.parent):
        if not path.exists():
            if len(names_in(path.parent)) >= MOST_LISTS:
                raise Mistake(f"There can be at most {MOST_LISTS} lists. Remove one first.")
        elif not replace and load_list(store, saved.id).words() != saved.words():
            raise NameTaken(f"There is already a list called {saved.name}.")
        stored = {"name": saved.name, "saved": saved.saved, "words": saved.words()}
        store.write(path, {"list": {"1": stored}})
    return saved


def list_id(name: str) -> str:
    """A name never becomes a file's name."""
    return f"{digest('list', name_key(read_name(name))):016x}"


def load_list(store: Store, id_: str) -> WordList:
    path = _path(store, id_)
    stored = store.read(path).table("list").get(doc_id=1)
    if not isinstance(stored, Document):
        raise NotFound(_MISSING)
    with malformed_as_damaged(path):
        themes = {entry["word"]: entry["theme"] for entry in stored["words"]}
        return well_formed(WordList(id_, stored["name"], stored["saved"], themes))


def list_words(store: Store, name: str) -> list[Word]:
    return list(load_list(store, list_id(name)).themes)


def every_list(store: Store) -> tuple[list[WordList], list[str]]:
    """By name, and a sentence for each that is damaged."""
    sound, warnings = sift(lambda id_: load_list(store, id_), stems_in(store.root / "lists"))
    return sorted(sound, key=lambda each: name_key(each.name)), warnings


def remove_list(store: Store, id_: str) -> None:
    """Lessons keep the puzzles that were made from it."""
    try:
        _path(store, id_).unlink()
    except FileNotFoundError:
        raise NotFound(_MISSING) from None
    except OSError as error:
        raise StoreError(f"Can't remove that list: {error.strerror}.") from error


def objections(word: Word, judge: Judge) -> dict[str, str | None]:
    """For each game, why the word doesn't suit it, or None if it does."""
    return {game.name: game.setter().objection(word, "", judge) for game in every_game()}


def _fault(entry: Entry, judge: Judge) -> Json | None:
    text = fold(entry.text)
    letters = "".join(c if c.isalpha() else " " for c in text[: 10 * LONGEST_WORD])
    if any(map(judge.refuses, letters.split())):
        return {"line": entry.line, "text": None, "why": NOT_ALLOWED}
    try:
        read_word(text)
    except Mistake as mistake:
        why = "That is more than one word." if " " in text else str(mistake)
        return {"line": entry.line, "text": entry.text[: 2 * LONGEST_WORD], "why": why}
    return None


def _path(store: Store, id_: str) -> Path:
    if not (id_.isascii() and id_.isalnum() and len(id_) == 16):
        raise NotFound(_MISSING)
    return store.root / "lists" / f"{id_}.json"

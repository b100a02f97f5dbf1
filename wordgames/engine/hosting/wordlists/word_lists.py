"""The host's word lists, and which game each word suits."""

from typing import TypedDict

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import digest
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.names import name_key, read_name
from wordgames.engine.core.text.terms import Term
from wordgames.engine.core.text.words import LONGEST_WORD, NOT_ALLOWED, Word, fold, read_word
from wordgames.engine.games import every_game
from wordgames.engine.hosting.importing.entries import Entry, read_entries
from wordgames.engine.records.disk.damage import sift
from wordgames.engine.records.store import Store, names_in, stems_in
from wordgames.engine.records.word_lists import (
    ListedWord,
    WordList,
    list_path,
    lists_folder,
    load_list,
    write_list,
)

MOST_WORDS = 1000
MOST_LISTS = 500
MOST_SKIPPED = 100  # that are reported


class NameTaken(Mistake):
    """Saving would replace another list."""


class ListSummary(TypedDict):
    id: str
    name: str
    count: int
    saved: Moment


class WordView(TypedDict):
    word: Term
    theme: str | None
    meaning: str | None
    spelling: str  # as the host wrote it


class WordPreview(WordView):
    games: dict[str, str | None]  # why the word doesn't suit each game, or None if it does


class SkippedEntry(TypedDict):
    line: int
    text: str | None  # None for a word that is never shown
    why: str


def list_summary(saved: WordList) -> ListSummary:
    return {"id": saved.id, "name": saved.name, "count": len(saved.words), "saved": saved.saved}


def word_view(listed: ListedWord) -> WordView:
    return {
        "word": listed.word,
        "theme": listed.theme,
        "meaning": listed.meaning,
        "spelling": listed.written,
    }


def read_list(data: bytes, judge: Judge) -> tuple[dict[Word, str | None], list[SkippedEntry]]:
    """Return a file's words with their themes, and the entries that were skipped.

    Raises a Mistake if it has no words, or too many.
    """
    themes: dict[Word, str | None] = {}
    skipped: list[SkippedEntry] = []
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
    """Store a list. Raises NameTaken if that would replace other words without `replace`."""
    words = tuple(ListedWord(word, theme) for word, theme in themes.items())
    saved = WordList(list_id(name), read_name(name), round(now), words)
    path = list_path(store, saved.id)
    with store.lock(path.parent):
        if not path.exists():
            if len(names_in(path.parent)) >= MOST_LISTS:
                raise Mistake(f"There can be at most {MOST_LISTS} lists. Remove one first.")
        elif not replace and load_list(store, saved.id).words != saved.words:
            raise NameTaken(f"There is already a list called {saved.name}.")
        write_list(store, saved)
    return saved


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
        else f"{game.title} takes single words, with no space, hyphen or apostrophe."
        for game in every_game()
    }
    return {**word_view(listed), "games": games}


def _fault(entry: Entry, judge: Judge) -> SkippedEntry | None:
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

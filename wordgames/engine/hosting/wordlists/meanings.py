"""Choosing what one of a list's entries means."""

from msgspec.structs import replace

from wordgames.engine.core.errors import Mistake, NotFound
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.lengths import is_overlong
from wordgames.engine.core.text.names import one_line
from wordgames.engine.core.text.terms import Term, holds_refused, read_term
from wordgames.engine.hosting.importing.gathering import LONGEST
from wordgames.engine.lexicon.dictionary import meanings_of
from wordgames.engine.records.store import Store
from wordgames.engine.records.word_lists import ListedWord, lists_folder, load_list, write_list


def senses_of(word: Term, judge: Judge) -> list[str]:
    """Return the dictionary's meanings. An entry with none of its own is taught by the first."""
    return [sense.text for sense in meanings_of(word, judge)]


def set_meaning(store: Store, list_id: str, text: str, meaning: str, judge: Judge) -> ListedWord:
    """Give an entry a meaning, and return it. An empty one leaves it to the dictionary.

    Raises a Mistake for an entry that the list lacks, or a meaning that can't be kept.
    """
    word = read_term(text)
    if is_overlong(meaning) or len(meaning := one_line(meaning)) > LONGEST["meaning"]:
        raise Mistake(f"A meaning has at most {LONGEST['meaning']} characters.")
    if holds_refused(meaning, judge):
        raise Mistake("That meaning has a word that isn't allowed here.")
    with store.lock(lists_folder(store)):
        saved = load_list(store, list_id)
        old = next((each for each in saved.words if each.word == word), None)
        if old is None:
            raise NotFound("The list has no such entry.")
        new = replace(old, meaning=meaning or None)
        write_list(store, replace(saved, words=tuple(new if e is old else e for e in saved.words)))
    return new

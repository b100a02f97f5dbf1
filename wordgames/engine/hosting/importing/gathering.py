"""Checking a list's entries one by one, and keeping each that is fit once."""

from typing import NamedTuple

from msgspec.structs import replace

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.text.names import one_line
from wordgames.engine.core.text.terms import Term, holds_refused, read_term
from wordgames.engine.core.text.words import NOT_ALLOWED
from wordgames.engine.hosting.importing.account import Account
from wordgames.engine.hosting.importing.sheets import Row, Sheet
from wordgames.engine.records.word_lists import ListedWord

MOST_WORDS = 1000
MOST_FAULTS = 2000
LONGEST = {"meaning": 300, "theme": 60}
MOST_WORDS_IN_A_TERM = 8
A_SENTENCE = "It is a sentence, not a word or a term."


class Entry(NamedTuple):
    """As the host wrote it, not yet checked."""

    word: str
    meaning: str = ""
    theme: str = ""

    @property
    def text(self) -> str:
        return ", ".join(filter(None, self))


class Gathering:
    def __init__(self, account: Account, judge: Judge) -> None:
        self.account, self.judge = account, judge
        self.words: dict[Term, ListedWord] = {}

    def add(self, sheet: Sheet, row: Row, entry: Entry) -> None:
        """Keep an entry, or account for it. Raises a Mistake once there are too many."""
        entry = Entry(*map(one_line, entry))
        try:
            word = self._checked(entry.word)
        except Mistake as mistake:
            self.account.leave(sheet, row, entry.text, str(mistake))
        else:
            meaning = self._fit(sheet, row, "meaning", entry.meaning)
            theme = self._fit(sheet, row, "theme", entry.theme)
            spelling = None if entry.word == word else entry.word
            self._keep(sheet, row, ListedWord(word, theme, meaning, spelling))
        if len(self.words) > MOST_WORDS:
            raise Mistake(f"A list has at most {MOST_WORDS:,} words. Split it into several.")
        if len(self.account.left_out) > MOST_FAULTS:
            raise Mistake(f"Over {MOST_FAULTS:,} items in that are left out. Is it a word list?")

    def _checked(self, text: str) -> Term:
        if holds_refused(text, self.judge):
            raise Mistake(NOT_ALLOWED)
        if len(text.split()) > MOST_WORDS_IN_A_TERM:
            raise Mistake(A_SENTENCE)
        return read_term(text)

    def _fit(self, sheet: Sheet, row: Row, what: str, text: str) -> str | None:
        """Return as much of a meaning or a theme as can be kept."""
        if holds_refused(text, self.judge):
            why = f"The word is kept without its {what}, which has a word that isn't allowed here."
            self.account.leave(sheet, row, text, why)
            return None
        if len(text) > (longest := LONGEST[what]):
            # It is cut between words, since part of a word could be one that is refused.
            kept = text[: longest + 1].rpartition(" ")[0]
            why = f"A {what} has at most {longest} characters."
            self.account.leave(sheet, row, text[len(kept) :].strip(), why)
            return kept or None
        return text or None

    def _keep(self, sheet: Sheet, row: Row, new: ListedWord) -> None:
        old = self.words.setdefault(new.word, new)
        if old is not new:
            meaning, theme = old.meaning or new.meaning, old.theme or new.theme
            self.words[new.word] = replace(old, meaning=meaning, theme=theme)
            entry = Entry(new.written, new.meaning or "", new.theme or "")
            self.account.leave(sheet, row, entry.text, "It is already in the list.")

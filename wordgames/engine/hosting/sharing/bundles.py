"""The file that a list or a lesson is saved to. It holds words, and nothing about any player."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct, ValidationError, convert, field, json

from wordgames.engine.core.bands import Band
from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.text.json_bytes import from_json
from wordgames.engine.core.text.words import fold
from wordgames.engine.hosting.importing.gathering import MOST_WORDS
from wordgames.engine.hosting.importing.sheets import LARGEST_FILE

FORMAT = 1

_OPENING = re.compile(rb'\s*\{\s*"wordgames"')
_MARKS = b"\0\xef\xbb\xbf\xff\xfe"  # what an editor adds when it saves with a BOM, or as UTF-16
_MOST_LISTS = 12  # one for each puzzle of the longest lesson


class BundledEntry(Struct, frozen=True, omit_defaults=True):
    word: str
    meaning: str = ""
    theme: str = ""


class BundledList(Struct, frozen=True):
    name: str
    entries: Annotated[tuple[BundledEntry, ...], Meta(min_length=1, max_length=MOST_WORDS)]


class BundledPuzzle(Struct, frozen=True, omit_defaults=True):
    """A puzzle's words. Its solution and par are worked out again, so no file can set them."""

    game: str
    words: Annotated[tuple[str, ...], Meta(min_length=1, max_length=100)]
    level: str = ""
    list_name: str | None = field(default=None, name="list")
    hard: bool = False
    seconds: int | None = None
    test: bool = False


class BundledLesson(Struct, frozen=True):
    title: str
    band: Band
    puzzles: tuple[BundledPuzzle, ...]


class Bundle(Struct, frozen=True, omit_defaults=True):
    wordgames: Literal["list", "lesson"]
    format: int
    lists: Annotated[tuple[BundledList, ...], Meta(max_length=_MOST_LISTS)] = ()
    lesson: BundledLesson | None = None

    @property
    def file_name(self) -> str:
        name = self.lesson.title if self.lesson else self.lists[0].name
        return "-".join([*re.findall("[a-z0-9]+", fold(name)), f"{self.wordgames}.json"])

    def encoded(self) -> bytes:
        """Return the file. Raises a Mistake if it would be too large to import."""
        data = json.format(json.encode(self), indent=1) + b"\n"
        if len(data) > LARGEST_FILE:
            raise Mistake("That would make a file of over 1 MB, which is too large to import.")
        return data


def is_bundle(data: bytes) -> bool:
    """Return whether the data begins as one of these files does, sound or not."""
    return bool(_OPENING.match(data[:200].translate(None, _MARKS)))


def read_bundle(data: bytes) -> Bundle:
    """Return what a file holds. Raises a Mistake that gives the cause."""
    if len(data) > LARGEST_FILE:
        raise Mistake("That file is too large: the limit is 1 MB.")
    if not data.strip():
        raise Mistake("That file is empty.")
    try:
        found = from_json(data)
        json.encode(found)  # which refuses half a surrogate pair
    except (ValueError, RecursionError, OverflowError):
        if is_bundle(data):
            raise Mistake("That file is cut short or damaged. Ask for another copy.") from None
        found = None
    if not isinstance(found, dict) or "wordgames" not in found:
        raise Mistake("That file is not a lesson or a list that was saved from wordgames.")
    if isinstance(found.get("format"), int) and found["format"] > FORMAT:
        raise Mistake("That file was saved by a newer wordgames. Upgrade to import it.")
    try:
        bundle = convert(found, Bundle)
    except ValidationError as error:
        raise Mistake(f"That file is damaged: {str(error)[:160]}.") from None
    if not (bundle.lesson if bundle.wordgames == "lesson" else len(bundle.lists) == 1):
        raise Mistake(f"That file is damaged: its {bundle.wordgames} is missing.")
    return bundle


def bundled_entries(data: bytes) -> tuple[BundledEntry, ...]:
    """Return the entries of a saved list. Raises a Mistake for any other file."""
    bundle = read_bundle(data)
    if bundle.wordgames == "lesson":
        raise Mistake("That file holds a lesson. Import it as one, and its lists come with it.")
    return bundle.lists[0].entries

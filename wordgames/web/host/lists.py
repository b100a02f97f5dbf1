"""The host's word lists."""

from typing import TypedDict

from flask import request
from msgspec import Struct
from werkzeug.exceptions import Conflict

from wordgames.engine.hosting.wordlists import word_lists
from wordgames.engine.hosting.wordlists.word_lists import (
    ListSummary,
    SkippedEntry,
    WordPreview,
    WordView,
    list_summary,
    word_preview,
    word_view,
)
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.records.word_lists import WordList, load_list, remove_list
from wordgames.web.host import host
from wordgames.web.host.arguments import judge_of
from wordgames.web.host.uploads import uploaded
from wordgames.web.http.bodies import parse_body
from wordgames.web.http.errors import discreet
from wordgames.web.http.heavy import heavy
from wordgames.web.site import site

# Checking a word may take a game a search, so a preview comes in parts.
PREVIEWED = 10


class SavedLists(TypedDict):
    lists: list[ListSummary]
    warnings: list[str]


class ListView(ListSummary):
    words: list[WordView]


class ImportedList(ListView):
    skipped: list[SkippedEntry]


class ListPreview(TypedDict):
    words: list[WordPreview]
    next: int | None


class _ImportBody(Struct, frozen=True):
    name: str
    replace: bool = False


@host.get("/lists")
def saved_lists() -> SavedLists:
    sound, warnings = word_lists.every_list(site().store)
    return discreet(SavedLists(lists=list(map(list_summary, sound)), warnings=warnings))


@host.post("/lists")
@heavy
def import_list() -> ImportedList:
    data, fields = uploaded()
    body = parse_body(fields, _ImportBody)
    themes, skipped = word_lists.read_list(data, open_lexicon())
    try:
        saved = word_lists.save_list(
            site().store, body.name, themes, site().clock(), replace=body.replace
        )
    except word_lists.NameTaken as error:
        raise Conflict(str(error)) from None
    return {**_shown(saved), "skipped": skipped}


@host.get("/lists/<list_id>")
def word_list(list_id: str) -> ListView:
    return _shown(load_list(site().store, list_id))


@host.get("/lists/<list_id>/preview")
@heavy
def preview_list(list_id: str) -> ListPreview:
    judge = judge_of(request.args.get("group"))
    words = load_list(site().store, list_id).words
    start = max(0, request.args.get("start", 0, int))
    end = start + PREVIEWED
    return {
        "words": [word_preview(word, judge) for word in words[start:end]],
        "next": end if end < len(words) else None,
    }


@host.delete("/lists/<list_id>")
def delete_list(list_id: str) -> SavedLists:
    remove_list(site().store, list_id)
    return saved_lists()


def _shown(saved: WordList) -> ListView:
    return {**list_summary(saved), "words": list(map(word_view, saved.words))}

"""The host's word lists."""

from collections.abc import Mapping
from typing import TypedDict

from flask import Response, request
from msgspec import Struct
from werkzeug.exceptions import Conflict

from wordgames.engine.hosting.importing.account import AccountView, LeftOut, check_settled
from wordgames.engine.hosting.importing.entries import ListReading, check_list, read_list
from wordgames.engine.hosting.importing.gathering import Entry
from wordgames.engine.hosting.sharing.files import list_bundle
from wordgames.engine.hosting.wordlists import word_lists
from wordgames.engine.hosting.wordlists.meanings import set_meaning
from wordgames.engine.hosting.wordlists.word_lists import (
    ListSummary,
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
from wordgames.web.host.uploads import sent_fields, uploaded
from wordgames.web.http.answers import download
from wordgames.web.http.bodies import parse_body, read_body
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
    skipped: list[LeftOut]
    account: AccountView


class ReadList(TypedDict):
    words: list[WordView]
    account: AccountView


class ListPreview(TypedDict):
    words: list[WordPreview]
    next: int | None


class _EntryBody(Struct, frozen=True):
    word: str
    meaning: str = ""
    theme: str = ""


class _EditedBody(Struct, frozen=True):
    entries: list[_EntryBody]


class _MeaningBody(Struct, frozen=True):
    word: str
    meaning: str


class _ImportBody(Struct, frozen=True):
    name: str
    replace: bool = False
    rename: bool = False


@host.get("/lists")
def saved_lists() -> SavedLists:
    sound, warnings = word_lists.every_list(site().store)
    summaries = [list_summary(site().store, each) for each in sound]
    return discreet(SavedLists(lists=summaries, warnings=warnings))


@host.post("/lists")
@heavy
def import_list() -> ImportedList:
    fields = sent_fields()
    body, (words, account) = parse_body(fields, _ImportBody), _reading(fields)
    check_settled(account, len(words), "words")
    store, now = site().store, site().clock()
    try:
        if body.rename:
            saved = word_lists.save_beside(store, body.name, words, now)
        else:
            saved = word_lists.save_list(store, body.name, words, now, replace=body.replace)
    except word_lists.NameTaken as error:
        raise Conflict(str(error)) from None
    return {**_shown(saved), "skipped": account["left_out"], "account": account}


@host.post("/lists/read")
@heavy
def preview_list_file() -> ReadList:
    words, account = _reading(sent_fields())
    return {"words": list(map(word_view, words)), "account": account}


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


@host.put("/lists/<list_id>/meanings")
def change_meaning(list_id: str) -> WordView:
    body = read_body(_MeaningBody)
    return word_view(set_meaning(site().store, list_id, body.word, body.meaning, open_lexicon()))


@host.get("/lists/<list_id>/file")
def list_file(list_id: str) -> Response:
    bundle = list_bundle(load_list(site().store, list_id))
    return download(bundle.encoded(), "application/json", bundle.file_name)


@host.delete("/lists/<list_id>")
def delete_list(list_id: str) -> SavedLists:
    remove_list(site().store, list_id)
    return saved_lists()


def _reading(fields: Mapping[str, object]) -> ListReading:
    """Read the entries that the host edited, or else their text or file."""
    if fields.get("entries") is None:
        data, columns = uploaded()
        return read_list(data, open_lexicon(), columns)
    entries = parse_body(fields, _EditedBody).entries
    return check_list([Entry(e.word, e.meaning, e.theme) for e in entries], open_lexicon())


def _shown(saved: WordList) -> ListView:
    return {**list_summary(site().store, saved), "words": list(map(word_view, saved.words))}

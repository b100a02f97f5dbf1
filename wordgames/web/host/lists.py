"""The host's word lists."""

from flask import request
from werkzeug.exceptions import Conflict

from wordgames.engine.core.game import Json
from wordgames.engine.hosting.wordlists import word_lists
from wordgames.engine.lexicon import open_lexicon
from wordgames.web.host import host
from wordgames.web.host.arguments import judge_of
from wordgames.web.host.uploads import uploaded
from wordgames.web.http.errors import discreet
from wordgames.web.site import site

# Checking a word may take a game a search, so a preview comes in parts.
PREVIEWED = 10


@host.get("/lists")
def saved_lists() -> Json:
    sound, warnings = word_lists.every_list(site().store)
    return discreet({"lists": [each.summary() for each in sound], "warnings": warnings})


@host.post("/lists")
def import_list() -> Json:
    data, body = uploaded()
    name, replace = body.need("name", str), body.get("replace", bool) or False
    themes, skipped = word_lists.read_list(data, open_lexicon())
    try:
        saved = word_lists.save_list(site().store, name, themes, site().clock(), replace=replace)
    except word_lists.NameTaken as error:
        raise Conflict(str(error)) from None
    return saved.summary() | {"words": saved.words(), "skipped": skipped}


@host.get("/lists/<list_id>")
def word_list(list_id: str) -> Json:
    found = word_lists.load_list(site().store, list_id)
    return found.summary() | {"words": found.words()}


@host.get("/lists/<list_id>/preview")
def preview_list(list_id: str) -> Json:
    judge = judge_of(request.args.get("group"))
    words = word_lists.load_list(site().store, list_id).words()
    start = max(0, request.args.get("start", 0, int))
    end = start + PREVIEWED
    return {
        "words": [w | {"games": word_lists.objections(w["word"], judge)} for w in words[start:end]],
        "next": end if end < len(words) else None,
    }


@host.delete("/lists/<list_id>")
def remove_list(list_id: str) -> Json:
    word_lists.remove_list(site().store, list_id)
    return saved_lists()

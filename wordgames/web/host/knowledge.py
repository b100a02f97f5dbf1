"""Who knows which word, and a list on paper."""

from flask import Response, request
from msgspec import Struct, field

from wordgames.engine.hosting.knowledge.class_words import ClassWords, Scope
from wordgames.engine.hosting.knowledge.grid import Grid, grid, save_missed
from wordgames.engine.hosting.knowledge.reports import Reports, reports, word_rows, words_csv
from wordgames.engine.hosting.knowledge.worksheets import Worksheets, worksheets
from wordgames.engine.hosting.wordlists.finding import entry_list
from wordgames.engine.hosting.wordlists.word_lists import ListSummary, list_summary
from wordgames.engine.records.word_lists import load_list
from wordgames.web.host import host, hosted_group
from wordgames.web.host.arguments import judge_of, separator_asked
from wordgames.web.http.answers import csv_download
from wordgames.web.http.bodies import read_body
from wordgames.web.http.errors import discreet
from wordgames.web.http.heavy import heavy
from wordgames.web.site import site


class _MissedBody(Struct, frozen=True):
    list_id: str | None = field(default=None, name="list")
    lesson: str | None = None
    player: str | None = None
    name: str | None = None


@host.get("/groups/<group_id>/words")
@heavy
def word_grid(group_id: str) -> Grid:
    return discreet(grid(_asked(group_id)))


@host.get("/groups/<group_id>/words.csv")
@heavy
def words_as_csv(group_id: str) -> Response:
    known = _asked(group_id)
    data = words_csv(word_rows(known), separator_asked())
    return csv_download(data, f"{known.group.name} words", known.group.today(known.now))


@host.get("/groups/<group_id>/words/reports")
@heavy
def parents_pages(group_id: str) -> Reports:
    return discreet(reports(_asked(group_id)))


@host.post("/groups/<group_id>/words/missed")
@heavy
def list_missed_words(group_id: str) -> ListSummary:
    body = read_body(_MissedBody, optional=True)
    scope = Scope(body.list_id, body.lesson, body.player)
    known = ClassWords(site().store, hosted_group(group_id), scope, site().clock())
    return list_summary(known.store, save_missed(known, body.name))


@host.get("/lists/<list_id>/sheets")
@heavy
def list_sheets(list_id: str) -> Worksheets:
    source = entry_list(load_list(site().store, list_id))
    return worksheets(source, judge_of(request.args.get("group")))


def _asked(group_id: str) -> ClassWords:
    scope = Scope(*(request.args.get(name) or None for name in ("list", "lesson", "player")))
    return ClassWords(site().store, hosted_group(group_id), scope, site().clock())

"""What the host takes away: the results table, its CSV, and a backup."""

import re
from datetime import date

from flask import Response, request, send_file

from wordgames.engine.core.dates import day_at
from wordgames.engine.core.text.words import fold
from wordgames.engine.hosting.backup.writing import temporary_backup
from wordgames.engine.hosting.results.table import ResultsPage, ResultsTable, as_csv
from wordgames.web.host import host, hosted_group
from wordgames.web.host.arguments import date_asked
from wordgames.web.http.answers import download
from wordgames.web.http.heavy import heavy
from wordgames.web.site import site


@host.get("/groups/<group_id>/results")
@heavy
def results(group_id: str) -> ResultsPage:
    table = ResultsTable(site().store, hosted_group(group_id), site().clock())
    days = request.args.get("days", 7, int)
    return table.page(date_asked("to"), days, request.args.get("lesson") or None)


@host.get("/groups/<group_id>/results.csv")
@heavy
def results_csv(group_id: str) -> Response:
    group = hosted_group(group_id)
    table = ResultsTable(site().store, group, site().clock())
    rows = table.rows(date_asked("from"), date_asked("to"), request.args.get("lesson") or None)
    data = as_csv(rows, ";" if request.args.get("semicolons") == "true" else ",")
    name = "-".join([*re.findall("[a-z0-9]+", fold(group.name)), "results", f"{_today()}.csv"])
    return download(data, "text/csv", name)


@host.get("/backup")
@heavy
def backup() -> Response:
    file = temporary_backup(site().store, site().clock())
    name = f"wordgames-backup-{_today()}.zip"
    return send_file(file, "application/zip", as_attachment=True, download_name=name)


def _today() -> date:
    return day_at(site().clock(), None)

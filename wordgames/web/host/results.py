"""What the host takes away: the results table, its CSV, and a backup."""

from flask import Response, request, send_file

from wordgames.engine.core.dates import day_at
from wordgames.engine.hosting.backup.writing import temporary_backup
from wordgames.engine.hosting.results.table import ResultsPage, ResultsTable, as_csv
from wordgames.web.host import host, hosted_group
from wordgames.web.host.arguments import date_asked, separator_asked
from wordgames.web.http.answers import csv_download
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
    data = as_csv(rows, separator_asked())
    return csv_download(data, f"{group.name} results", group.today(site().clock()))


@host.get("/backup")
@heavy
def backup() -> Response:
    file = temporary_backup(site().store, site().clock())
    name = f"wordgames-backup-{day_at(site().clock(), None)}.zip"
    return send_file(file, "application/zip", as_attachment=True, download_name=name)

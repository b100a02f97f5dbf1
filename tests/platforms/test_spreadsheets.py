"""Files that go to LibreOffice, and that come from it."""

import csv
import subprocess

import openpyxl
import pytest

pytestmark = pytest.mark.platforms
NAMES = ["=SUM(A1:A2)", "Nowak, Ola", "Zoë Müller"]


def converted(path, kind):
    profile = f"-env:UserInstallation={(path.parent / 'profile').as_uri()}"
    # With no import dialog to ask, a CSV would not be taken for UTF-8.
    line = [
        "soffice",
        profile,
        "--headless",
        "--infilter=CSV:44,34,76",
        "--convert-to",
        kind,
        "--outdir",
        path.parent,
        path,
    ]
    subprocess.run(line, check=True, timeout=300)
    return path.with_suffix(f".{kind}")


def test_an_export_opens_with_names_as_text_and_scores_as_numbers(cli, tmp_path):
    cli(["group", "create", "Oak", *NAMES])
    for name in NAMES:
        cli(["play", "trimtram", "--group", "Oak", "--player", name, "--json"], "/giveup")
    cli(["export", "--group", "Oak", str(tmp_path / "results.csv")])
    header, *rows = openpyxl.load_workbook(converted(tmp_path / "results.csv", "xlsx")).active
    score = [cell.value for cell in header].index("Score")
    assert [row[0].value.removeprefix("'") for row in rows] == NAMES
    assert {(row[0].data_type, row[score].data_type) for row in rows} == {("s", "n")}


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_workbook_that_it_saved_is_imported(cli, tmp_path, kind):
    with (tmp_path / "words.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(
            [["Word", "Meaning"], ["café", "a small restaurant"], ["food chain", "what eats what"]]
        )
    cli(["list", "import", str(converted(tmp_path / "words.csv", kind)), "--name", "Week 1"])
    entries = cli(["list", "show", "Week 1", "--json"]).json
    assert [(e["word"], e["meaning"]) for e in entries] == [
        ("cafe", "a small restaurant"),
        ("food chain", "what eats what"),
    ]

"""What the account says, and how the host overrules it."""

import io
import json

import pytest

from tests.hosting.room import stored_text
from tests.importing.files import docx, ods_cell, ods_of, xlsx, zipped
from tests.judges import MadeUpJudge
from wordgames.engine.core.errors import Mistake
from wordgames.engine.hosting.importing.entries import check_list, read_list
from wordgames.engine.hosting.importing.gathering import Entry
from wordgames.engine.hosting.importing.rosters import read_roster

JUDGE = MadeUpJudge("")
CARDS = "comet\tice\norbit\tlap\n"
TONGUES = b"French,German,Picture\nlune,Mond,1.png\nciel,Himmel,2.png"


def entries(data, *columns):
    return [(w.written, w.meaning, w.theme) for w in read_list(data, JUDGE, columns).words]


@pytest.mark.parametrize("column", ["2", "B", "german", "2=word"])
def test_a_column_is_named_by_number_letter_or_heading(column):
    assert "more than one language" in read_list(TONGUES, JUDGE).account["question"]
    assert entries(TONGUES, column, "French=meaning") == [
        ("Mond", "lune", None),
        ("Himmel", "ciel", None),
    ]
    assert read_list(TONGUES, JUDGE, [column]).account["question"] is None


def test_naming_a_column_sets_the_others_aside_and_a_key_names_one_sheet():
    book = xlsx({"Sheet1": "Words\ncomet,jam", "Sheet2": "Words\norbit,toast"})
    assert [word for word, *_ in entries(book, "2")] == ["jam", "toast"]
    assert [word for word, *_ in entries(book, "2.1=skip")] == ["comet", "jam", "toast"]
    assert "It was not chosen." in read_list(book, JUDGE, ["2"]).account["told"]["columns"][0]


def test_a_hidden_sheet_is_told_and_can_be_chosen():
    book = xlsx({"Now": "Ivy", "Old": "Raj"}, hidden=["Old"])
    names, account = read_roster(book)
    assert names == ["Ivy"]
    assert account["told"]["columns"][1] == "Column 2.1 (sheet Old): left out. The sheet is hidden."
    assert read_roster(book, ["2.1=name"]).names == ["Ivy", "Raj"]


@pytest.mark.parametrize(("column", "why"), [("9", "are 1, 2, 3."), ("1=first", "word, meaning")])
def test_a_wrong_choice_says_what_there_is(column, why):
    with pytest.raises(Mistake, match=why):
        entries(TONGUES, column)


@pytest.mark.parametrize(
    "file",
    [
        b"comet\nCurse\nold curse\ncurse-word\ncur(se)\njam (curse + s)",
        b"word,meaning,theme,curse\ncomet,a curse,Curse words,curse\ncurse,bad,Sky,x",
        b"# Curse\ncomet\n# Curse 2\njam - what a curse",
        xlsx({"Curse": "comet", "Sky": "jam"}),
    ],
    ids=range(4),
)
def test_a_refused_word_is_neither_kept_nor_repeated(file):
    words, account = read_list(file, JUDGE)
    assert words[0].word == "comet"
    assert "curse" not in f"{words} {json.dumps(account)}".lower()
    assert any("isn't allowed" in each["why"] for each in account["left_out"])


def test_edited_entries_are_checked_as_a_files_are():
    edited = [Entry("Café", "a curse"), Entry("curse"), Entry("cafe", "a shop " * 50)]
    words, account = check_list(edited, JUDGE)
    assert [(word.word, word.written, len(word.meaning)) for word in words] == [
        ("cafe", "Café", 300)
    ]
    assert [each["line"] for each in account["left_out"]] == [1, 2, 3, 3]


def repeated(rows, columns):
    cell = ods_cell("jam").replace(" ", f' table:number-columns-repeated="{columns}" ', 1)
    row = f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'
    return ods_of(f'<table:table table:name="S">{row}</table:table>')


PAST_A_LIMIT = {
    "spread too far": repeated(1_000_000, 1000),
    "limit is 5,000 lines": repeated(5001, 1),
    "limit is 2,000 columns": b"a," * 2001,
    "limit is 50,000 cells": repeated(600, 100),
    "too many sheets": xlsx({f"S{number}": "jam" for number in range(61)}),
    "too long": docx(*["jam"] * 5001),
    "not a readable": zipped({"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}),
}


@pytest.mark.parametrize("message", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused_and_never_cut_short(message):
    with pytest.raises(Mistake, match=message):
        read_roster(PAST_A_LIMIT[message])


def test_the_command_line_asks_about_an_ambiguous_file(cli, tmp_path):
    (file := tmp_path / "cards.txt").write_text(CARDS)
    asked = cli(f"list import {file} --name Cards")
    assert asked.status != 0
    assert asked.err.endswith("as in --column 1=word --column 2=meaning.\n")
    tried = cli(f"list import {file} --name Cards --column 2=word --dry-run")
    assert tried.out.startswith("Read 4 words.\n")
    assert cli("list all --json").json == []
    cli(f"list import {file} --name Cards --column 1=word --column 2=meaning")
    shown = cli("list show Cards --json").json
    assert [(each["word"], each["meaning"]) for each in shown] == [
        ("comet", "ice"),
        ("orbit", "lap"),
    ]


def test_a_group_is_made_from_chosen_columns(cli, tmp_path):
    (file := tmp_path / "class.csv").write_text("Ivy,Cole,Owls\nRaj,Nair,Larks")
    assert "--column" in cli(f"group create Oak --file {file}").err
    chosen = "--column 1=first --column 2=last --column 3=skip"
    assert "Ivy Cole, Raj Nair" in cli(f"group create Oak --file {file} {chosen} --dry-run").out
    assert cli("group list --json").json == []
    assert cli(f"group create Oak --file {file} {chosen} --json").json[0]["players"] == 2


def test_reading_over_http_stores_nothing_until_the_columns_are_settled(room, host):
    read = host.post("/lists/read", text=CARDS)
    assert "column 2 could be" in read["account"]["question"]
    assert "column 2 could be" in host.post("/lists", 400, name="Cards", text=CARDS)["error"]
    assert "comet" not in stored_text(room.store)
    form = {"name": "Cards", "columns": ["2=word"], "file": (io.BytesIO(CARDS.encode()), "c.txt")}
    assert host.client.post("/api/host/lists", data=form).json["count"] == 4


def test_a_term_keeps_its_spelling_and_suits_no_game_of_single_words(host):
    saved = host.post("/lists", name="Air", text="Carbon dioxide: a gas\nDon’t\nCafé")
    assert [(each["word"], each["spelling"], each["meaning"]) for each in saved["words"]] == [
        ("carbon dioxide", "Carbon dioxide", "a gas"),
        ("don't", "Don’t", None),
        ("cafe", "Café", None),
    ]
    reasons = host.get(f"/lists/{saved['id']}/preview")["words"][0]["games"].values()
    assert all("takes single words" in why for why in reasons)


def test_a_list_that_asks_for_a_free_name_replaces_no_other(host):
    texts = ["comet", "orbit", "orbit", "jam"]
    names = [host.post("/lists", name="Mine", text=text, rename=True)["name"] for text in texts]
    assert names == ["Mine", "Mine (2)", "Mine (2)", "Mine (3)"]

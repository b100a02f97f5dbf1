"""Practice on a terminal."""

from tests.practice.lists import WEEK, keep


def test_json_has_the_promised_fields_at_each_step(cli, seat):
    keep(seat, {"carbon dioxide": "a gas"})
    lines = ["/next", "a", "b", "c", "carbon dioxide", "Carbon Dioxide"]
    views = cli("play practice --list week --json", *lines).json
    assert [view["step"] for view in views] == ["meet", *["spell"] * 3, "copy", "spell", None]
    assert [view["word"] for view in views if view["word"]] == ["carbon dioxide"] * 2
    assert {view["meaning"] for view in views[:-1]} == {"a gas"}
    assert (views[-1]["status"], views[-1]["refused"]) == ("over", None)
    assert "share" in views[-1]


def test_a_person_goes_on_with_enter_and_sees_each_letter_marked(cli, seat):
    keep(seat, {"friend": "a \x1b[31m<pal>"})
    out = cli("play practice --list Week", "", "frend", "friend").out
    assert "f r _ e n d\n        +\n" in out
    assert "friend (you wrote frend)" in out
    assert "\x1b" not in out
    assert "play practice --list" in out


def test_the_longest_entry_fits_eighty_columns(cli, seat):
    keep(seat, {"ab" * 20: "word " * 40})
    out = cli("play practice --list Week", "/next", "x" * 40, "/help", "y" * 40, "ab" * 20).out
    assert max(map(len, out.splitlines())) <= 80


def test_with_no_list_it_shows_the_lists(cli, seat):
    keep(seat, WEEK)
    rows = cli("play practice --age 7 --json").json
    assert (rows[0]["name"], rows[0]["count"], rows[1]["name"]) == ("Week", 15, "Animals 6-7")
    assert cli(["play", "practice", "--list", "animals 6-7", "--json"]).json[0]["step"] == "meet"
    missing = cli("play practice --list nothing")
    assert (missing.status, missing.err.count("\n")) == (1, 1)


def test_lessons_of_a_whole_list(cli, seat):
    keep(seat, WEEK)

    def made(options):
        puzzles = cli(f"lesson create W --list Week --json {options}").json[0]["puzzles"]
        return [(puzzle["game"], puzzle["test"]) for puzzle in puzzles]

    assert made("--test") == [("practice", True)] * 2
    assert made("--quick")[:3] == [("practice", False)] * 2 + [("trimtram", False)]

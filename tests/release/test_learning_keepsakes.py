"""What the releases from 1.1.0 on have stored still opens: from their store, and their backup."""

import shutil

import pytest

from tests.release.fronts import PASSWORD
from tests.release.learning_keepsakes import (
    READINGS,
    entries_of,
    picked,
    puzzle_and_modes_in,
    puzzles_of,
)
from tests.release.pinned import FIRST_RELEASE, RELEASES, read
from tests.release.stops.front import BOARD
from tests.release.stops.steps import practise

LATER_RELEASES = [release for release in RELEASES if release.name != FIRST_RELEASE]


@pytest.fixture(params=LATER_RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def kept(release):
    return read(release, "keepsakes")["learning"]


@pytest.fixture(params=["store", "backup"])
def opened(request, release, kept, empty):
    if request.param == "store":
        shutil.unpack_archive(release / "store.zip", empty.data)
    else:
        empty.run("restore", f"'{release.as_posix()}/backup.zip'")
    empty.names.update(kept["names"])
    return empty


def host_of(fronts):
    host = fronts.browser()
    host("POST /api/session", {"password": PASSWORD})
    return host


def test_a_code_keeps_its_band_and_its_time_limit(kept, empty):
    for each in kept["codes"]:
        guest = empty.browser()
        guest.begin(code=each["code"])
        assert puzzle_and_modes_in(guest.move("/giveup")) == each["puzzle"], each
    puzzles = [each["puzzle"] for each in kept["codes"]]
    assert {puzzle["band"] for puzzle in puzzles} == {"6-7", "10-12", "adult"}
    assert {puzzle["band"] for puzzle in puzzles if puzzle.get("blitz")} == {"6-7", "adult"}


def test_a_guests_cookie_keeps_their_band_and_their_saved_words(kept, opened):
    child = opened.browser(kept["cookies"]["child"])
    assert picked(child("GET /api/me"), "name band") == kept["child"]
    child.begin(game="practice", list="My words")
    assert set(kept["saved"]) <= {each["word"] for each in child.move("/giveup")["results"]}


def test_all_that_was_stored_reads_the_same_and_can_be_played_on(kept, opened):
    host, pupil = host_of(opened), opened.browser(kept["cookies"]["pupil"])
    readings = kept["readings"]
    assert {topic: READINGS[topic](host, pupil) for topic in readings} == readings

    host.round_path = BOARD
    before = host.take_up(host(f"POST {BOARD}/take-back"))
    assert before["turn"] == readings["front"]["board"]["turn"] - 1
    assert practise(host)["score"] == 3
    assert host(f"POST {BOARD}/next")["game"] == "trimtram"

    assert pupil.begin("POST /api/homework/{homework}/rounds")["id"] == kept["names"]["open_round"]
    assert practise(pupil)["score"] == 2
    assert [each["finished"] for each in pupil("GET /api/homework")["homework"]] == [True]


@pytest.mark.parametrize("kind", ["list", "lesson"])
def test_a_saved_file_imports_on_another_machine(kind, release, kept, empty):
    file = f"'{release.as_posix()}/{kind}.json'"
    if kind == "list":
        empty.run("list import", f"{file} --name Nature")
    else:
        empty.run("lesson import", file)
    empty.run("host password", "--stdin", lines=[PASSWORD])
    host = host_of(empty)
    [saved] = host("GET /api/host/lists")["lists"]
    assert entries_of(host, saved["id"]) == kept["readings"]["lists"]
    lessons = [puzzles_of(each) for each in host("GET /api/host/lessons")["lessons"]]
    assert lessons == ([kept["readings"]["lessons"]] if kind == "lesson" else [])

"""A program written against a pinned release still finds its commands, routes and fields."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.release import shapes, surface
from tests.release.fronts import Fronts
from tests.release.pinned import FIRST_RELEASE, RELEASES, read
from tests.release.tour import Words, tour

ROOT = Path(__file__).parents[2]
# Under another name than __main__, a module makes its imports and builds nothing.
LOAD = """
import runpy, sys
sys.modules["torch"] = None
for name in sys.argv[1:]:
    with open(runpy.run_module(name)["__file__"], encoding="utf-8") as source:
        assert 'if __name__ == "__main__":' in source.read(), f"{name} runs nothing"
"""

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


@pytest.fixture(scope="module")
def toured(tmp_path_factory):
    with Fronts(tmp_path_factory.mktemp("tour")).running() as fronts:
        tour(fronts, Words())
    return fronts


def test_the_first_release_is_pinned():
    assert FIRST_RELEASE in [release.name for release in RELEASES]


def accepts_as_much(old, new):
    return (
        new is not None
        and (new["values"] == old["values"] or (new["values"] == -1 and old["values"] > 0))
        and new.get("required", False) <= old.get("required", False)
        and new.get("multiple", False) >= old.get("multiple", False)
        and ("choices" not in new or set(old.get("choices", [None])) <= set(new["choices"]))
    )


def command_breaks(old, new):
    if new is None:
        return ["is gone"]
    before, after = (its["options"] | dict(enumerate(its["arguments"])) for its in (old, new))
    changed = [key for key, its in before.items() if not accepts_as_much(its, after.get(key))]
    demanded = [key for key, its in after.items() if key not in before and its.get("required")]
    return [f"{key}: {before.get(key)} is now {after.get(key)}" for key in changed + demanded]


@each_release
def test_every_command_keeps_its_options_arguments_and_choices(release):
    now, pinned = surface.commands(), read(release, "surface")["commands"]
    found = {name: command_breaks(old, now.get(name)) for name, old in pinned.items()}
    assert {name: its for name, its in found.items() if its} == {}


@each_release
def test_every_route_keeps_its_methods(release, toured):
    urls, gone = toured.app.url_map.bind("localhost"), []
    for route in read(release, "surface")["routes"]:
        method, path = route.replace("/static/{}", toured.app.static_url_path).split()
        if not urls.test(path.replace("{}", "x"), method):
            gone.append(route)
    assert gone == []


@each_release
def test_the_tour_reaches_every_route_and_json_command(release, toured):
    assert surface.unreached(read(release, "surface"), toured.log) == []


@each_release
def test_every_answer_keeps_its_fields_and_their_types(release, toured):
    answers, found = shapes.answers_in(toured.log), []
    for label, fields in read(release, "fields").items():
        pinned = {path: set(types.split("|")) for path, types in fields.items()}
        its = shapes.breaks(pinned, answers[label]) if label in answers else ["never answered"]
        found += [f"{label}: {each}" for each in its]
    assert not found, "\n".join(found)


def test_the_compilers_commands_still_load():
    pinned = {name for release in RELEASES for name in read(release, "surface")["compiler"]}
    names = sorted(pinned | set(surface.compiler_modules(ROOT)))
    ran = subprocess.run([sys.executable, "-c", LOAD, *names], cwd=ROOT, capture_output=True)
    assert ran.returncode == 0, ran.stderr.decode()


def test_the_compiler_keeps_its_option():
    command = [sys.executable, "-m", "wordgames.compiler", "--help"]
    assert b"--tidy" in subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout

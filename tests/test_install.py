"""The package as a wheel, away from the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.support import DAILY_GAMES

ROOT = Path(__file__).parents[1]


def test_a_wheel_holds_every_file_and_plays_all_three_games(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        ROOT / "wordgames", source / "wordgames", ignore=shutil.ignore_patterns("__pycache__")
    )
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    expected = {
        p.relative_to(source).as_posix() for p in source.glob("wordgames/**/*") if p.is_file()
    }
    uncompressed = {"--build-option": "--compression=stored"}
    build = f"from setuptools.build_meta import build_wheel; build_wheel('dist', {uncompressed})"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        assert expected - set(wheel.namelist()) == set()
        wheel.extractall(site)
    for game in DAILY_GAMES:
        command = [sys.executable, "-m", "wordgames", "play", game, "--json"]
        environment = os.environ | {"PYTHONPATH": str(site)}
        out = subprocess.check_output(command, input=b"/giveup\n", cwd=site, env=environment)
        assert json.loads(out.splitlines()[-1])["share"]

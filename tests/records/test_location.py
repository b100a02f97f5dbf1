"""The default data folder is where the first release put it, on every platform."""

import sys

import platformdirs
import pytest
from platformdirs import macos, unix, windows

from wordgames.engine.records.disk.location import default_folder

PLATFORMS = {"linux": unix.Unix, "darwin": macos.MacOS, "win32": windows.Windows}


@pytest.mark.parametrize(
    ("platform", "variable", "expected"),
    [
        ("linux", None, ".local/share"),
        ("linux", "XDG_DATA_HOME", "elsewhere"),
        ("linux", "LOCALAPPDATA", ".local/share"),
        ("darwin", None, "Library/Application Support"),
        ("darwin", "XDG_DATA_HOME", "Library/Application Support"),
        ("win32", None, "AppData/Local"),
        ("win32", "LOCALAPPDATA", "elsewhere"),
        ("win32", "XDG_DATA_HOME", "AppData/Local"),
    ],
)
def test_the_default_folder_has_not_moved(monkeypatch, tmp_path, platform, variable, expected):
    with monkeypatch.context() as patch:
        for name in ("HOME", "USERPROFILE"):
            patch.setenv(name, str(tmp_path))
        for name in ("XDG_DATA_HOME", "LOCALAPPDATA"):
            patch.delenv(name, raising=False)
        if variable:
            patch.setenv(variable, str(tmp_path / "elsewhere"))
        patch.setattr(sys, "platform", platform)
        patch.setattr(platformdirs, "PlatformDirs", PLATFORMS[platform])
        patch.setattr(windows, "get_win_folder", lambda _: str(tmp_path / "AppData" / "Local"))
        found = default_folder()
    assert found == tmp_path / expected / "wordgames"

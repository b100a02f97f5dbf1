"""Where records are kept when the user names no folder."""

import os
import sys
from pathlib import Path

_NAME = "wordgames"


def default_folder() -> Path:
    """Return the platform's place for a user's data. Raises RuntimeError if they have no home.

    Versions of platformdirs differ over environment variables, and an upgrade must not move
    anyone's records. So the variables are read here, and it is asked only when none is set.
    """
    if base := os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_DATA_HOME"):
        on_mac = sys.platform == "darwin"
        return Path(Path.home() / "Library" / "Application Support" if on_mac else base, _NAME)
    from platformdirs import user_data_path

    return user_data_path(_NAME, appauthor=False).expanduser()

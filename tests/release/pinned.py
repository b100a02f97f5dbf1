"""Reads the snapshots of the pinned releases."""

import json
from pathlib import Path

FIRST_RELEASE = "946ee71"
RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/surface.json"))


def read(release, name):
    return json.loads((release / f"{name}.json").read_text(encoding="utf-8"))

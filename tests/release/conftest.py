from datetime import date

import pytest

from tests.release.fronts import Fronts
from tests.release.pinned import read


@pytest.fixture
def empty(release, tmp_path):
    """Both fronts with no records, an hour after the release's keepsakes were made."""
    day = date.fromisoformat(read(release, "keepsakes")["day"])
    with Fronts(tmp_path, day, seed="later").running() as fronts:
        fronts.now += 3600
        yield fronts

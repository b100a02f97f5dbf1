import subprocess

import pytest

from tests.hosting.conftest import host, oak, room  # noqa: F401
from tests.safety.disks import FailingDisk, SmallDisk


@pytest.fixture(params=["failing writes", "tmpfs"])
def disk(request, data_dir, monkeypatch):
    """A disk under the data folder that a test can fill. Ask for it before the store."""
    data_dir.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=2m", "tmpfs", data_dir]
    # Where the tests may not mount one, both runs use failing writes.
    if request.param != "tmpfs" or not _succeeds(mount):
        yield FailingDisk(monkeypatch)
        return
    yield SmallDisk(data_dir, monkeypatch)
    subprocess.run(["umount", "--lazy", data_dir], check=True)


def _succeeds(command):
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False

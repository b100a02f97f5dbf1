"""What a release stored opens whole in this one."""

import json
import shutil
from pathlib import Path

import pytest

from tests.stores.write import appearance
from wordgames.engine.records.store import FORMAT, Store

HERE = Path(__file__).parent
# Sentences for people, which a release may reword.
WORDING = {"last", "text", "why_not", "result", "note", "title"}


def assert_kept(now, then, where):
    """Later releases may add fields, but not drop or change one."""
    if isinstance(then, dict):
        for key in then.keys() - WORDING:
            assert_kept(now[key], then[key], f"{where}.{key}")
    elif isinstance(then, list):
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_kept(*pair, f"{where}[{index}]")
    else:
        assert now == then, where


@pytest.mark.parametrize("number", range(1, FORMAT + 1))
@pytest.mark.full_cost
def test_a_store_of_each_released_format_opens_whole(number, data_dir):
    shutil.copytree(HERE / f"format-{number}", data_dir)
    then = json.loads((HERE / f"format-{number}.json").read_text())
    assert_kept(appearance(Store(data_dir)), then, "store")

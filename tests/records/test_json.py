"""The quick JSON reads and writes just what the standard library would."""

import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from wordgames.engine.core.text.json_bytes import from_json, to_json

# This is any text, but Hypothesis needn't try a million characters to see which are in UTF-8.
TEXT = st.text(st.characters(exclude_categories=["Cs"]))
LEAVES = st.none() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | TEXT


@given(st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner)))
@example(["Zoë", "\ud800", 10**30, 3.0])
def test_it_is_ascii_and_reads_back_the_same(value):
    data = to_json(value)
    assert data.isascii()
    assert repr(json.loads(data)) == repr(from_json(data)) == repr(value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_is_read(encoding):
    assert from_json('{"name": "Zoë"}'.encode(encoding)) == {"name": "Zoë"}


@pytest.mark.parametrize("value", [{"b": 1, "a": {"d": 2, "c": 3}}, {2: "b", 1: "a"}])
def test_keys_are_sorted_on_request(value):
    expected = json.dumps(value, separators=(",", ":"), sort_keys=True)
    assert to_json(value, sort_keys=True).decode() == expected

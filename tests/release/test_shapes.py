"""The check on JSON fields notices a break, and lets an addition through."""

import pytest

from tests.release.shapes import breaks, merged, shape_of

PINNED = merged(
    [
        shape_of([{"n": 1, "by": {"name": "Ann"}, "note": None, "rows": [{"a": 1}], "odd": []}]),
        shape_of([{"n": 1, "by": None, "note": None, "rows": [{"a": 1}], "odd": [{"b": 1}]}]),
    ]
)
SOUND = {"n": 2.5, "by": None, "note": None, "rows": [{"a": 2}], "odd": []}


@pytest.mark.parametrize(
    "change",
    [
        {},
        {"extra": 1},
        {"by": {"name": "Bob", "age": 7}},
        {"note": "Now in use."},
        {"rows": [{"a": 1, "game": "ladder"}]},
    ],
)
def test_an_addition_or_an_allowed_null_is_no_break(change):
    assert breaks(PINNED, [SOUND | change]) == []


@pytest.mark.parametrize(
    ("change", "path"),
    [
        ({"n": "1"}, "$.n"),
        ({"n": True}, "$.n"),
        ({"n": None}, "$.n"),
        ({"by": {"title": "Ann"}}, "$.by.name"),
        ({"rows": []}, "$.rows[]"),
        ({"rows": [{"a": 1}, {}]}, "$.rows[].a"),
        ({"odd": [{"c": 1}]}, "$.odd[].b"),
    ],
)
def test_a_lost_field_or_a_new_type_is_a_break(change, path):
    assert path in [each.split()[0] for each in breaks(PINNED, [SOUND | change])]


@pytest.mark.parametrize("field", ["by", "note"])
def test_a_field_that_may_be_null_must_still_be_there(field):
    without = {key: value for key, value in SOUND.items() if key != field}
    assert breaks(PINNED, [without]) == [f"$.{field} is gone"]
    assert breaks(PINNED, [SOUND, without]) != []

import pytest
from werkzeug.exceptions import BadRequest

from wordgames.engine.hosting.roster.settings import Settings
from wordgames.web.host.lessons import LessonBody, PuzzleBody
from wordgames.web.http.bodies import parse_body


def lesson(**puzzle):
    return {"title": "Owls", "puzzles": [{"game": "ladder", **puzzle}]}


def test_null_is_missing_and_unknown_fields_are_ignored():
    body = parse_body(lesson(level=None, list="Birds", colour="red"), LessonBody)
    assert body == LessonBody("Owls", [PuzzleBody("ladder", list_name="Birds")])


def test_a_null_zone_is_not_a_missing_one():
    assert parse_body({"zone": None}, Settings) == Settings(zone=None) != Settings()


@pytest.mark.parametrize(
    ("sent", "schema", "message"),
    [
        (lesson(game=None), LessonBody, "`game` is missing."),
        (lesson(seconds=True), LessonBody, "`seconds` must be a whole number."),
        (lesson(hard=1), LessonBody, "`hard` must be true or false."),
        (lesson(list=3), LessonBody, "`list` must be text."),
        (lesson(words=["owl", 2]), LessonBody, "`words` must be a list of text."),
        ({"title": "Owls", "puzzles": {}}, LessonBody, "`puzzles` must be a list."),
        ({"title": "Owls", "puzzles": [1]}, LessonBody, "Send a JSON object."),
        ({"joining": None}, Settings, "`joining` must be true or false."),
        ({"weekdays_off": [True]}, Settings, "`weekdays_off` must be a list of numbers."),
    ],
)
def test_a_wrong_field_is_named_in_a_sentence(sent, schema, message):
    with pytest.raises(BadRequest) as refusal:
        parse_body(sent, schema)
    assert refusal.value.description == message

"""Reading a request's JSON into a Struct. Anything malformed gets a 4xx that names the field."""

from functools import cache
from typing import Any, TypeVar, get_args, get_origin

from flask import request
from msgspec import UNSET, Struct, ValidationError, convert, inspect
from msgspec.json import encode
from msgspec.structs import FieldInfo, fields
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, UnsupportedMediaType

from wordgames.engine.core.game import Json
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.core.text.json_bytes import from_json
from wordgames.web.http.limits import LARGEST_BODY

B = TypeVar("B", bound=Struct)

_NOT_AN_OBJECT = "Send a JSON object."
_VALUES: dict[type, str] = {
    inspect.StrType: "text",
    inspect.IntType: "a whole number",
    inspect.FloatType: "a number",
    inspect.BoolType: "true or false",
}
_LISTS: dict[type, str] = {inspect.StrType: "a list of text", inspect.IntType: "a list of numbers"}


class ModesBody(Struct, frozen=True, kw_only=True):
    """The fields of any request that can choose modes."""

    hard: bool | None = None
    blitz: bool | None = None
    seconds: int | None = None
    test: bool | None = None

    def choices(self) -> ModeChoices:
        return ModeChoices(self.hard, self.blitz, self.seconds, self.test)


def raw_body(limit: int = LARGEST_BODY) -> bytes:
    """Return the whole body, or refuse it. Flask's own limit would cut a chunked one short."""
    too_large = RequestEntityTooLarge(f"That is too large. The limit is {limit // 1024} KB.")
    if (request.content_length or 0) > limit:
        raise too_large
    request.max_content_length = limit + 1
    data = request.get_data()
    if len(data) > limit:
        raise too_large
    return data


def read_body(schema: type[B], *, optional: bool = False) -> B:
    """Return the request's body. An `optional` one may be left out, and has all its defaults."""
    if optional and not (request.content_length or "Transfer-Encoding" in request.headers):
        return parse_body({}, schema)
    return parse_body(sent_object(), schema)


def sent_object(limit: int = LARGEST_BODY) -> Json:
    """Return the JSON object that was sent, with its fields still unchecked."""
    if not request.is_json:
        raise UnsupportedMediaType("Send JSON, as Content-Type: application/json.")
    try:
        sent = from_json(raw_body(limit))
        # Half a surrogate pair is valid JSON, but can't be stored or sent back as text.
        encode(sent)
    except (ValueError, RecursionError):
        raise BadRequest("That is not valid JSON.") from None
    if not isinstance(sent, dict):
        raise BadRequest(_NOT_AN_OBJECT)
    return sent


def parse_body(sent: object, schema: type[B]) -> B:
    """Check an object against a schema, ignoring unknown fields. Raises BadRequest.

    A null counts as missing, except in a field whose default is UNSET.
    """
    if not isinstance(sent, dict):
        raise BadRequest(_NOT_AN_OBJECT)
    values = {}
    for field in _fields(schema):
        name = field.encode_name
        if sent.get(name) is not None or (field.default is UNSET and name in sent):
            values[field.name] = parse_field(name, sent[name], field.type)
        elif field.required:
            raise BadRequest(f"`{name}` is missing.")
    return schema(**values)


def parse_field(name: str, value: object, kind: Any) -> Any:
    """Return a field's value as the type `kind`. Raises BadRequest."""
    if isinstance(value, list) and get_origin(kind) is list:
        (item,) = get_args(kind)
        if isinstance(item, type) and issubclass(item, Struct):
            return [parse_body(each, item) for each in value]
    try:
        return convert(value, kind)
    except ValidationError:
        raise BadRequest(f"`{name}` must be {_in_words(inspect.type_info(kind))}.") from None


@cache
def _fields(schema: type[Struct]) -> tuple[FieldInfo, ...]:
    return fields(schema)


def _in_words(kind: inspect.Type) -> str:
    if isinstance(kind, inspect.UnionType):
        return _in_words(next(t for t in kind.types if not isinstance(t, inspect.NoneType)))
    if isinstance(kind, inspect.CollectionType):
        return _LISTS.get(type(kind.item_type), "a list")
    if isinstance(kind, inspect.EnumType):
        return f"one of {', '.join(str(each.value) for each in kind.cls)}"
    return _VALUES.get(type(kind), "an object")

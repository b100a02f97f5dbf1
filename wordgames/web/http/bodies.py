"""Reading a request's JSON. Anything malformed is a quick 4xx."""

import json
from typing import TypeVar

from flask import request
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, UnsupportedMediaType

from wordgames.engine.core.game import Json
from wordgames.engine.core.modes import ModeChoices
from wordgames.web.http.limits import LARGEST_BODY

T = TypeVar("T", str, int, bool, list[object], Json)

_TYPES = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


def raw_body(limit: int = LARGEST_BODY) -> bytes:
    """The whole body. Flask's own limit would cut a chunked one short without a word."""
    too_large = RequestEntityTooLarge(f"That is too large. The limit is {limit // 1024} KB.")
    if (request.content_length or 0) > limit:
        raise too_large
    request.max_content_length = limit + 1
    data = request.get_data()
    if len(data) > limit:
        raise too_large
    return data


class Body:
    """The JSON object that was sent, with its fields checked as they are taken."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise BadRequest("Send a JSON object.")
        self.fields: Json = fields

    @staticmethod
    def read(limit: int = LARGEST_BODY) -> "Body":
        if not request.is_json:
            raise UnsupportedMediaType("Send JSON, as Content-Type: application/json.")
        try:
            fields = json.loads(raw_body(limit))
            # Half a surrogate pair is valid JSON, but can't be stored or sent back as text.
            json.dumps(fields, ensure_ascii=False).encode()
        except (ValueError, RecursionError):
            raise BadRequest("That is not valid JSON.") from None
        return Body(fields)

    @staticmethod
    def optional() -> "Body":
        """For a call whose fields are all optional, and so may come with no body at all."""
        sent = request.content_length or "Transfer-Encoding" in request.headers
        return Body.read() if sent else Body({})

    def get(self, name: str, kind: type[T]) -> T | None:
        """The field, or None if it is missing or null."""
        value = self.fields.get(name)
        if value is None or type(value) is kind:
            return value
        raise BadRequest(f"`{name}` must be {_TYPES[kind]}.")

    def need(self, name: str, kind: type[T]) -> T:
        value = self.get(name, kind)
        if value is None:
            raise BadRequest(f"`{name}` is missing.")
        return value

    def texts(self, name: str) -> list[str]:
        """A field that is a list of text. Missing, it is empty."""
        items = self.get(name, list) or []
        found = [item for item in items if isinstance(item, str)]
        if len(found) < len(items):
            raise BadRequest(f"`{name}` must be a list of text.")
        return found

    def choices(self) -> ModeChoices:
        return ModeChoices(
            self.get("hard", bool), self.get("blitz", bool), self.get("seconds", int)
        )

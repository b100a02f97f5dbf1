"""Text that was pasted, or a file that was chosen."""

from collections.abc import Mapping

from flask import request
from msgspec import Struct
from werkzeug.exceptions import BadRequest

from wordgames.engine.hosting.importing.tables import LARGEST_FILE
from wordgames.web.http.bodies import parse_body, raw_body, sent_object


class _TextBody(Struct, frozen=True):
    text: str


def uploaded() -> tuple[bytes, Mapping[str, object]]:
    """Return a form's `file` or a JSON object's `text`, and the fields that came beside it."""
    if request.mimetype != "multipart/form-data":
        sent = sent_object(LARGEST_FILE)
        return parse_body(sent, _TextBody).text.encode(), sent
    raw_body(LARGEST_FILE)
    request.max_form_memory_size = LARGEST_FILE
    if "file" not in request.files:
        raise BadRequest("`file` is missing.")
    fields = {k: v == "true" if k == "replace" else v for k, v in request.form.items()}
    return request.files["file"].read(), fields

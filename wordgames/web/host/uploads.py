"""Text that was pasted, or a file that was chosen."""

from collections.abc import Mapping
from typing import NamedTuple

from flask import request
from msgspec import Struct
from werkzeug.exceptions import BadRequest

from wordgames.engine.hosting.importing.sheets import LARGEST_FILE
from wordgames.web.http.bodies import parse_body, raw_body, sent_object

# A form has only text, so these fields are `true` there.
_SWITCHES = ("replace", "rename")


class Upload(NamedTuple):
    data: bytes
    columns: tuple[str, ...]  # the host's choice, if they made one


class _TextBody(Struct, frozen=True):
    text: str
    columns: tuple[str, ...] = ()


def sent_fields() -> Mapping[str, object]:
    """Return the fields of a form or of a JSON object that may be as large as a file."""
    if request.mimetype != "multipart/form-data":
        return sent_object(LARGEST_FILE)
    raw_body(LARGEST_FILE)
    request.max_form_memory_size = LARGEST_FILE
    return {k: v == "true" if k in _SWITCHES else v for k, v in request.form.items()}


def uploaded() -> Upload:
    """Return a form's `file` or a JSON object's `text`."""
    fields = sent_fields()
    if request.mimetype != "multipart/form-data":
        body = parse_body(fields, _TextBody)
        return Upload(body.text.encode(), body.columns)
    if "file" not in request.files:
        raise BadRequest("`file` is missing.")
    return Upload(request.files["file"].read(), tuple(request.form.getlist("columns")))

"""Text that was pasted, or a file that was chosen."""

from flask import request
from werkzeug.exceptions import BadRequest

from wordgames.engine.hosting.importing.tables import LARGEST_FILE
from wordgames.web.http.bodies import Body, raw_body


def uploaded() -> tuple[bytes, Body]:
    """A form's `file` or a JSON object's `text`, with the fields that came beside it."""
    if request.mimetype != "multipart/form-data":
        body = Body.read(LARGEST_FILE)
        return body.need("text", str).encode(), body
    raw_body(LARGEST_FILE)
    request.max_form_memory_size = LARGEST_FILE
    if "file" not in request.files:
        raise BadRequest("`file` is missing.")
    fields = {k: v == "true" if k == "replace" else v for k, v in request.form.items()}
    return request.files["file"].read(), Body(fields)

"""JSON at msgspec's speed, with the standard library's results."""

import json

import msgspec

_ENCODER = msgspec.json.Encoder()


def to_json(value: object) -> bytes:
    """Return compact JSON in ASCII, which reads the same whatever encoding a reader assumes."""
    try:
        data = _ENCODER.encode(value)
        if data.isascii():
            return data
    except UnicodeError:
        pass
    return json.dumps(value, separators=(",", ":")).encode()


def from_json(data: bytes) -> object:
    """Return what the JSON holds. Raises ValueError or RecursionError."""
    try:
        return msgspec.json.decode(data)
    except ValueError:
        # Only the standard library takes a byte order mark, UTF-16 or half a surrogate pair.
        return json.loads(data)

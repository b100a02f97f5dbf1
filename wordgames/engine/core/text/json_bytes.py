"""JSON at msgspec's speed, with the standard library's results."""

import json

import msgspec


def to_json(value: object, *, sort_keys: bool = False) -> bytes:
    """Return compact JSON in ASCII, which reads the same whatever encoding a reader assumes."""
    try:
        data = msgspec.json.encode(value, order="deterministic" if sort_keys else None)
        if data.isascii():
            return data
    except (UnicodeError, TypeError):
        pass  # It takes no half of a surrogate pair, and sorts only keys that are text.
    return json.dumps(value, separators=(",", ":"), sort_keys=sort_keys).encode()


def from_json(data: bytes) -> object:
    """Return what the JSON holds. Raises ValueError or RecursionError."""
    try:
        return msgspec.json.decode(data)
    except ValueError:
        # Only the standard library takes a byte order mark, UTF-16 or half a surrogate pair.
        return json.loads(data)

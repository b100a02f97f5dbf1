"""The shape of JSON answers: the path of every field, and the types that it has had.

In a path, `[]` is a list's item, `[ladder]` an item whose `game` is that, and `*` any key.
Besides JSON's types, `absent` marks a field that some of its objects lack, and `rare` a path that
only some puzzles reach, such as the items of a list that can be empty.
"""

from collections import defaultdict

# The keys of these objects are a puzzle's letters, or the kinds of link in a route.
_KEYED_BY_DATA = {"letters", "limits", "kinds"}
_TYPES = {
    dict: "object",
    list: "array",
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    type(None): "null",
}


def answers_in(log):
    """The JSON answers under each label."""
    answers = defaultdict(list)
    for each in log:
        if each.is_json:
            answers[each.label].append(each.value)
    return dict(answers)


def shape_of(values, plain=(), path="$"):
    shape = {path: {_TYPES[type(value)] for value in values}}
    objects = [value for value in values if isinstance(value, dict)]
    keyed_by_data = path.rpartition(".")[2] in _KEYED_BY_DATA
    children = defaultdict(list)
    for each in objects:
        for key, value in each.items():
            children[".*" if keyed_by_data else f".{key}"].append(value)
    for item in (item for value in values if isinstance(value, list) for item in value):
        game = item.get("game", "") if isinstance(item, dict) else ""
        # An item that has gained a `game` is still the item that was pinned without one.
        children[f"[{game}]" if f"{path}[]" not in plain else "[]"].append(item)
    for step, found in children.items():
        shape |= shape_of(found, plain, path + step)
        if _is_field(path + step) and len(found) < len(objects):
            shape[path + step].add("absent")
    return shape


def merged(shapes):
    """One shape that allows for each of several tours."""
    result = defaultdict(set)
    for path in {path for shape in shapes for path in shape}:
        for shape in shapes:
            missing = {"rare", "absent"} if _is_lacking(path, shape) else {"rare"}
            result[path] |= shape.get(path, missing)
    return dict(result)


def breaks(pinned, values):
    """What a program written for the pinned shape would trip over. Additions are no break."""
    shape, found = shape_of(values, pinned), []
    for path, allowed in pinned.items():
        if path not in shape:
            lacking = _is_lacking(path, shape) and "absent" not in allowed
            if lacking or "rare" not in allowed:
                found.append(f"{path} is gone")
            continue
        known = allowed - {"rare", "absent", "null"}
        # A field that was only ever null may hold anything, but must still be there.
        new = (shape[path] if known else shape[path] & {"absent"}) - allowed
        if new:
            found.append(f"{path} was {written(allowed)}, and is now {written(shape[path])}")
    return found


def written(types):
    return "|".join(sorted(types))


def _is_field(path):
    return not path.endswith(("]", "*", "$"))


def _is_lacking(path, shape):
    """Whether the object that should hold this field was seen."""
    return _is_field(path) and "object" in shape.get(path.rpartition(".")[0], ())

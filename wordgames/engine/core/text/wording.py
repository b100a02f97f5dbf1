"""Numbers as a sentence gives them."""


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def minutes(seconds: int) -> str:
    """Write seconds as minutes and seconds, such as `1:05`."""
    return f"{seconds // 60}:{seconds % 60:02}"

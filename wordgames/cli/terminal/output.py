"""Everything the terminal shows goes through here, so that it survives pipes and old encodings."""

import json
import os
import sys
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

import click

_VIRTUAL_TERMINAL_PROCESSING = 4

# What stands in for a symbol that the stream can't encode. Each keeps the symbol's width.
_STAND_INS = {
    **dict.fromkeys("─━–—−", "-"),
    **dict.fromkeys("│┃", "|"),
    **dict.fromkeys("├┌┐┘┬┴┼┤╭╮╯", "+"),
    **dict.fromkeys("└╰", "`"),
    **dict.fromkeys("█■", "#"),
    **dict.fromkeys("░·□", "."),
    **dict.fromkeys("★✦●•◆", "*"),
    **dict.fromkeys("☆○◇", "o"),
    **dict.fromkeys("→›▶", ">"),
    **dict.fromkeys("←◀", "<"),
    **dict.fromkeys("✗×", "x"),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("“”", '"'),
    **dict(zip("✓↑≈↻…◐🟩🟨⬛⬜🟦🟥🔵🟠🔔🧵🌓🔗🌱✨", "+^~r.r#?..=xo*ETRFOS", strict=True)),
}


def say(text: str = "", *, err: bool = False) -> None:
    """Print a line. Styles from `click.style` are dropped for a pipe or under NO_COLOR."""
    click.echo(_suited(text, sys.stderr if err else sys.stdout), err=err)


def overwrite(up: int, text: str) -> None:
    """Replace the terminal's line that is this many above the cursor, and put the cursor back."""
    click.echo(f"\x1b7\x1b[{up}A\r{_suited(text, sys.stdout)}\x1b[K\x1b8", nl=False)


def obeys_escapes() -> bool:
    """Return whether the terminal, if there is one, acts on escape codes and doesn't print them."""
    return os.environ.get("TERM") != "dumb" and _console_obeys()


@cache
def _console_obeys() -> bool:
    """Turn on escape codes in Windows' classic console. Before Windows 10 that fails."""
    if sys.platform != "win32":
        return True
    import ctypes
    import msvcrt
    from ctypes import wintypes

    kernel, mode = ctypes.windll.kernel32, wintypes.DWORD()
    streams = (stream for stream in (sys.stdout, sys.stderr) if stream.isatty())
    return all(
        kernel.GetConsoleMode(handle, ctypes.byref(mode))
        and kernel.SetConsoleMode(handle, mode.value | _VIRTUAL_TERMINAL_PROCESSING)
        for handle in (wintypes.HANDLE(msvcrt.get_osfhandle(s.fileno())) for s in streams)
    )


def _suited(text: str, stream: object) -> str:
    plain = os.environ.get("NO_COLOR") or not obeys_escapes()
    encoding = getattr(stream, "encoding", None) or "ascii"
    return encodable(click.unstyle(text) if plain else text, encoding)


def say_lines(lines: Iterable[str]) -> None:
    say("\n".join(lines))


def say_json(value: object) -> None:
    click.echo(json.dumps(value))


def say_rows(
    rows: Sequence[Mapping[str, object]], columns: Sequence[str], none: str, *, as_json: bool
) -> None:
    """Print whole rows as JSON, or else a table of some columns, or `none` if there are no rows."""
    if as_json:
        for row in rows:
            say_json(row)
    elif rows:
        cells = ([_listed(row[column]) for column in columns] for row in rows)
        say_lines(table([column.title() for column in columns], cells))
    else:
        say(none)


def _listed(value: object) -> object:
    return ", ".join(value) if isinstance(value, list | tuple) else value


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        say(f"wordgames: {harmless(warning)}", err=True)


def can_show(symbols: str) -> bool:
    return encodable(symbols, sys.stdout.encoding or "ascii") == symbols


def encodable(text: str, encoding: str) -> str:
    """Return the text, with a plain stand-in for each character that the encoding lacks."""
    if text.isascii():
        return text
    return "".join(c if c.encode(encoding, "ignore") else _stand_in(c) for c in text)


def _stand_in(character: str) -> str:
    bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _STAND_INS.get(character, bare or "*")


def harmless(text: str) -> str:
    """Return a user's text without the control characters that a terminal would obey."""
    return "".join(c if c.isprintable() else " " for c in text)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> list[str]:
    """Lay out left-aligned columns under a bold header. None is shown as a blank."""
    cells = [list(header), *([harmless("" if c is None else str(c)) for c in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    top, *rest = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
    return [click.style(top, bold=True), *rest]

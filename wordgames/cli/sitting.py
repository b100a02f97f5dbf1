"""One sitting at a round: show the view, read a move, and again until it or the input ends."""

import sys
from collections.abc import Iterator
from textwrap import fill

import click

from wordgames.cli.output import harmless, say, say_json, say_lines
from wordgames.cli.prompt import Prompt
from wordgames.cli.screens import screen_for
from wordgames.engine.game import Json, Status
from wordgames.engine.service import play
from wordgames.engine.service.grimoire import is_newcomer
from wordgames.engine.service.seat import Seat

_WIDTH = 79
_COMMON_MOVES = """\
/giveup     end the round and see the solution
/quit       leave, and keep the round for later
/help       show this"""


def sit_for_script(seat: Seat, view: Json) -> None:
    """Print the view at the start and after every line."""
    say_json(view)
    for after, _ in _turns(seat, view, Prompt(interactive=False)):
        say_json(after)


def sit(seat: Seat, view: Json) -> None:
    screen = screen_for(view["game"])
    live = bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()
    welcome = not view["turn"] and is_newcomer(seat, view["game"])
    _draw(seat, view, screen.welcome if welcome else "", live=live)
    try:
        for after, line in _turns(seat, view, Prompt(interactive=live)):
            view = after
            if line != "/quit":
                moves = f"{screen.moves.rstrip()}\n{_COMMON_MOVES}" if line == "/help" else ""
                _draw(seat, view, moves, live=live)
    finally:
        if view["status"] == Status.PLAYING:
            say("\nYour round is saved. The same command picks it up again.")
    if view["status"] != Status.PLAYING:
        _sum_up(seat, view)


def _turns(seat: Seat, view: Json, prompt: Prompt) -> Iterator[tuple[Json, str]]:
    """The view after each line, with that line. Time running out counts as an empty one."""
    expand = screen_for(view["game"]).expand
    while view["status"] == Status.PLAYING:
        try:
            line = prompt.read(view["remaining"] if view.get("running") else None)
        except EOFError:
            return
        except TimeoutError:
            view = play.look(seat, view["id"])
            if view["status"] != Status.PLAYING:
                yield view, ""
            continue
        command = line.strip().lower()
        if command in ("/help", "/quit"):
            view = play.look(seat, view["id"])
        else:
            view = play.move(seat, view["id"], expand(line))
        yield view, command
        if command == "/quit":
            return


def _draw(seat: Seat, view: Json, aside: str, *, live: bool) -> None:
    screen = screen_for(view["game"])
    if live:
        click.clear()
    player = click.style(harmless(seat.player.name), dim=True)
    lines = [f"{click.style(view['heading'], bold=True)}   {player}", "", *screen.board(view), ""]
    if aside:
        lines += [aside.rstrip(), ""]
    if view["refused"]:
        lines.append(click.style(fill(f"✗ {view['refused']}", _WIDTH), fg="red"))
    elif news := view["remark"] or view.get("last"):
        lines.append(fill(news, _WIDTH))
    if view["status"] == Status.PLAYING:
        lines.append(click.style(screen.reminder, dim=True))
    say_lines(lines if live else [*lines, ""])


def _sum_up(seat: Seat, view: Json) -> None:
    if view["held"]:
        say("\nYour host is keeping the solution back for now.")
    else:
        review = play.review(seat, view["id"])
        say_lines(["", *screen_for(view["game"]).review(review), *_defined(review)])
    say_lines(["", view["share"], ""])
    if "code" in view:
        say(f"Challenge:  wordgames play {view['game']} --code {view['code']}")
    say(f"Another:    wordgames play {view['game']} --endless")
    if view["origin"] == "daily":
        say(f"Rankings:   wordgames board {view['game']}")


def _defined(review: Json) -> Iterator[str]:
    import textwrap

    if review["definitions"]:
        yield ""
    for each in review["definitions"]:
        line = f"{each['word']} ({each['part']}): {each['text']}"
        yield from textwrap.wrap(line, 78, subsequent_indent="    ")

"""The loop that shows a view and reads a move, until the round or the input ends."""

import sys
from collections.abc import Iterator

from wordgames.cli.games import screen_for
from wordgames.cli.play.display import Display
from wordgames.cli.terminal.output import say, say_json
from wordgames.cli.terminal.prompt import Prompt
from wordgames.engine.core.text.words import fold
from wordgames.engine.core.views import RoundView, Status
from wordgames.engine.play.rounds import moving
from wordgames.engine.play.seat import Seat
from wordgames.engine.play.standings.grimoire import is_newcomer


def play_for_script(seat: Seat, view: RoundView) -> None:
    """Print the view at the start and after every line."""
    say_json(view)
    for after, _ in _turns(seat, view, Prompt(interactive=False), by_person=False):
        say_json(after)


def play_for_person(seat: Seat, view: RoundView, whose: str) -> None:
    """Play with boards and prompts. `whose` holds the options that chose the player."""
    live = sys.stdin.isatty() and sys.stdout.isatty()
    newcomer = not view["turn"] and is_newcomer(seat, view["game"])
    display = Display(screen_for(view["game"]), seat.player.name, live=live, newcomer=newcomer)
    display.board(view)
    try:
        for after, line in _turns(
            seat, view, Prompt(interactive=live, tick=display.tick), by_person=True
        ):
            view = after
            if line == "/help" and view["status"] == Status.PLAYING:
                display.help()
            elif live and not line:
                display.board({**view, "refused": None})  # Enter alone only asks for the board
            elif line != "/quit":
                display.board(view)
    finally:
        if view["status"] == Status.PLAYING:
            ticking = "" if _time_left(view) is None else ", but its clock runs on"
            say(f"\nYour round is saved{ticking}. The same command picks it up again.")
    if view["status"] != Status.PLAYING:
        from wordgames.engine.play.rounds import reviews

        display.ending(view, None if view["held"] else reviews.review(seat, view["id"]), whose)


def _turns(
    seat: Seat, view: RoundView, prompt: Prompt, *, by_person: bool
) -> Iterator[tuple[RoundView, str]]:
    """Yield the view after each line, with that line. Time running out counts as an empty one."""
    screen = screen_for(view["game"])
    while view["status"] == Status.PLAYING:
        try:
            line = prompt.read(_time_left(view))
        except EOFError:
            return
        except TimeoutError:
            view = moving.look(seat, view["id"])
            if view["status"] != Status.PLAYING:
                yield view, ""
            continue
        if by_person and not line.strip():
            line = screen.on_enter(view)
        command = fold(line)
        if command in ("/help", "/quit"):
            view = moving.look(seat, view["id"])
        else:
            view = moving.move(seat, view["id"], screen.expand(line))
        yield view, command
        if command == "/quit":
            return


def _time_left(view: RoundView) -> float | None:
    """Return seconds until the round ends by itself, if it will."""
    return screen_for(view["game"]).time_left(view)

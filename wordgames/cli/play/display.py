"""What a person sees of a round: the board after each move, the help, and the ending."""

from textwrap import fill, wrap
from typing import TYPE_CHECKING

import click

from wordgames.cli.games import AnyScreen
from wordgames.cli.terminal.layout import WIDTH
from wordgames.cli.terminal.output import harmless, obeys_escapes, overwrite, say_lines
from wordgames.engine.core.views import RoundView, Status, with_details

if TYPE_CHECKING:
    from wordgames.engine.play.rounds.reviews import ReviewView

_COMMON_MOVES = """\
/define W   say what the word W means, for free
/save W     add the word W to My words, or /unsave W to remove it
/giveup     end the round and see the solution
/quit       leave, and keep the round for later
/help       show this"""


class Display:
    """A terminal's screen is redrawn. A pipe, or a terminal that can't, gets page after page."""

    def __init__(self, screen: AnyScreen, player: str, *, live: bool, newcomer: bool) -> None:
        self._screen = screen
        self._player = click.style(harmless(player), dim=True)
        self._redraws = live and obeys_escapes()
        self._welcome = screen.welcome if newcomer else ""
        self._on_screen: RoundView | None = None

    def board(self, view: RoundView) -> None:
        self._page(self._lines(view))
        self._on_screen = view
        if not self._redraws:
            self._welcome = ""

    def help(self) -> None:
        """Show the moves on a page of their own. With the board they would not fit in 24 lines."""
        back = click.style("Type a move, or press Enter to see the board", dim=True)
        self._page([self._screen.moves, _COMMON_MOVES, *(["", back] if self._redraws else [])])
        self._on_screen = None

    def tick(self, remaining: int) -> None:
        """Bring a blitz's clock up to date, without disturbing the word being typed below it."""
        from shutil import get_terminal_size

        columns, rows = get_terminal_size()
        if not (self._redraws and self._on_screen and columns > WIDTH):
            return
        before = self._lines(self._on_screen)
        self._on_screen = with_details(self._on_screen, {"remaining": remaining})
        after = self._lines(self._on_screen)
        for up, old, new in zip(range(1, rows), before[::-1], after[::-1], strict=False):
            if new != old:
                overwrite(up, new)

    def ending(self, view: RoundView, review: "ReviewView | None", whose: str) -> None:
        """Show what follows an ended round's board.

        There is no review while a host holds it back.
        """
        if review is None:
            parts = [["Your host is keeping the solution back for now."]]
        else:
            # The summary comes last, so that it stays in sight when a long review scrolls.
            summary = [click.style(line, bold=True) for line in wrap(review["summary"], WIDTH)]
            parts = [self._screen.review(review), _defined(review), summary]
        for part in filter(None, [*parts, [view["share"]], _next_steps(view, harmless(whose))]):
            say_lines(["", *part] if self._redraws else [*part, ""])

    def _lines(self, view: RoundView) -> list[str]:
        heading = f"{click.style(view['heading'], bold=True)}   {self._player}"
        lines = [heading, "", *self._screen.board(view), ""]
        if self._welcome and not view["turn"]:
            lines += [self._welcome, ""]
        if view["block_note"]:
            lines.append(click.style(fill(view["block_note"], WIDTH), dim=True))
        if view["refused"]:
            lines.append(click.style(fill(f"✗ {view['refused']}", WIDTH), fg="red"))
        elif news := view["remark"] or view["last"]:
            lines.append(fill(news, WIDTH))
        if view["status"] == Status.PLAYING:
            lines.append(click.style(self._screen.reminder, dim=True))
        return "\n".join(lines).splitlines()

    def _page(self, lines: list[str]) -> None:
        if self._redraws:
            click.clear()
        say_lines(lines if self._redraws else [*lines, ""])


def _defined(review: "ReviewView") -> list[str]:
    entries = (f"{one['word']} ({one['part']}): {one['text']}" for one in review["definitions"])
    return [line for entry in entries for line in wrap(entry, WIDTH, subsequent_indent="    ")]


def _next_steps(view: RoundView, whose: str) -> list[str]:
    game = view["game"]
    if list_id := view.get("list_id"):
        return [f"Another:    wordgames play {game} --list {list_id}{whose}"]
    lines = [f"Challenge:  wordgames play {game} --code {view['code']}"] if "code" in view else []
    limit = f" --seconds {seconds}" if (seconds := view.get("seconds")) else ""
    lines.append(f"Another:    wordgames play {game} --endless{limit}{whose}")
    if view["origin"] == "daily":
        lines.append(f"Rankings:   wordgames board {game}{whose}")
    return lines

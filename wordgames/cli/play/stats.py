"""`wordgames stats`."""

from collections.abc import Iterator

import click

from wordgames.cli.context import take_seat
from wordgames.cli.options import GAMES, data_dir_option, json_option, player_options
from wordgames.cli.terminal.output import say, say_json, say_lines, warn
from wordgames.engine.games import every_game, game_named
from wordgames.engine.play.standings.grimoire import BadgeView, Chapter, ChartView, grimoire

_LONGEST_BAR = 30


@click.command()
@click.argument("game", type=GAMES, required=False)
@player_options
@json_option
@data_dir_option
def stats(game: str | None, player: str | None, group: str | None, as_json: bool) -> None:
    """Open the Grimoire: your scores, streaks and badges.

    Naming a game also lists the badges still to earn.
    """
    games = [game_named(game)] if game else every_game()
    book = grimoire(take_seat(player, group), games, whole=game is not None or not as_json)
    for chapter in book["games"]:
        if as_json:
            say_json(chapter)
        else:
            say_lines(_chapter(chapter, every_badge=game is not None))
            say()
    warn(book["warnings"])


def _chapter(chapter: Chapter, *, every_badge: bool) -> Iterator[str]:
    yield click.style(chapter["title"], bold=True, underline=True)
    if not chapter["played"]:
        yield f"  No rounds yet. Try: wordgames play {chapter['game']}"
    else:
        streak = chapter["streak"]
        figures = [
            f"Played {chapter['played']}",
        ]
        if not game_named(chapter["game"]).on_lists:
            figures.append(f"Solved {chapter['win_rate']:.0%}")
            figures.append(f"Streak {streak['current']} (best {streak['best']})")
        if chapter["won"]:
            figures += [f"Best score {chapter['best']}", f"Mean {chapter['mean']}"]
        yield "  " + "   ".join(figures)
        for chart in chapter["charts"]:
            yield from _histogram(chart)
    if chapter["played"] or every_badge:
        yield from _badges(chapter["badges"], every_badge=every_badge)


def _histogram(chart: ChartView) -> Iterator[str]:
    most = max((bar["count"] for bar in chart["bars"]), default=0)
    if not most:
        return
    yield f"\n  {chart['title']}"
    width = max(len(bar["label"]) for bar in chart["bars"])
    for bar in chart["bars"]:
        length = -(-bar["count"] * _LONGEST_BAR // max(most, 10))
        yield f"    {bar['label']:>{width}} │{click.style('█' * length, fg='cyan')} {bar['count']}"


def _badges(badges: list[BadgeView], *, every_badge: bool) -> Iterator[str]:
    yield f"\n  Badges: {sum(badge['earned'] for badge in badges)} of {len(badges)}"
    width = max(len(badge["name"]) for badge in badges)
    for badge in badges:
        text = f"{badge['name']:{width}}  {badge['description']}"
        if badge["earned"]:
            yield f"    {click.style('★', fg='yellow')} {text}"
        elif every_badge:
            yield click.style(f"    ☆ {text}", dim=True)

"""`wordgames serve`."""

import io
import re
from threading import Thread

import click

from wordgames.cli.context import open_store
from wordgames.cli.options import data_dir_option
from wordgames.cli.terminal.output import can_show, say

DEFAULT_PORT = 8000


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), help=f"By default, {DEFAULT_PORT}.")
@click.option("--lan", is_flag=True, help="Let in other devices on your network.")
@click.option(
    "--open",
    "opening",
    is_flag=True,
    help="Open the host's page, using a server that is already running, or else a free port.",
)
@click.option("--prefix", default="", metavar="/PATH", help="Serve under a sub-path.")
@click.option("--name", "names", multiple=True, metavar="HOST", help="A public name to answer to.")
@click.option("--proxy", is_flag=True, help="Trust the X-Forwarded headers of one reverse proxy.")
@data_dir_option
def serve(
    port: int | None, lan: bool, opening: bool, prefix: str, names: tuple[str, ...], proxy: bool
) -> None:
    """Serve the games to browsers, until Ctrl-C or the terminal is closed.

    \b
    wordgames serve                 for this computer
    wordgames serve --lan           for phones and tablets too
    wordgames serve --lan --open    and open the host's page
    """
    from wordgames.engine.hosting.accounts.account import setup_token
    from wordgames.engine.records.disk.serving import mark_served
    from wordgames.web import create_app
    from wordgames.web.serving import server

    prefix = prefix.rstrip("/")
    if not re.fullmatch(r"(/[\w-]+)*", prefix, re.ASCII):
        raise click.UsageError("--prefix is a path such as /games.")
    store = open_store()
    setup = setup_token(store)
    host_page = f"host#setup={setup}" if setup else "host"
    # Under the lock, the second of two double-clicks is sure to find the first.
    with store.lock(store.root):
        running = server.running_at(store.root) if opening else None
        if not running:
            listen = server.listen_from if opening and port is None else server.listen
            listener = listen(DEFAULT_PORT if port is None else port, lan=lan)
            path = f":{listener.getsockname()[1]}{prefix}/"
            mark_served(store.root, f"http://localhost{path}")
    if running:
        say(f"wordgames is already running at {running}, with the options that it began with.")
        _open(running + host_page)
        return
    app = create_app(store, names=names)
    app.config["LAN"] = lan
    here = f"http://localhost{path}"
    say(f"Play at {click.style(here, bold=True)}")
    if lan:
        _invite_phones(path)
    if setup:
        say("To host a household or a class, choose your password at this private link:")
        say(f"  {f'https://{names[0]}{prefix}/' if names and proxy else here}{host_page}")
    else:
        say(f"The host signs in at {here}{host_page}")
    say(f"Records are kept in {store.root}. Press Ctrl-C to stop.")

    def started() -> None:
        server.warm_up_and_keep_up(app)
        if opening:
            Thread(target=_open, args=(here + host_page,), daemon=True).start()

    server.run(app, listener, started, prefix, behind_proxy=proxy)


def _open(url: str) -> None:
    import webbrowser

    if not webbrowser.open(url):
        say(f"No browser could be opened. Go to {url}")


def _invite_phones(path: str) -> None:
    import segno

    from wordgames.web.serving.addresses import lan_address

    address = lan_address()
    if address is None:
        say("This computer seems to be on no network, so other devices can't reach it yet.")
        return
    url = f"http://{address}{path}"
    say(f"On other devices: {click.style(url, bold=True)}")
    if can_show("▀▄█"):
        picture = io.StringIO()
        segno.make_qr(url).terminal(picture, compact=True, border=2)
        for line in picture.getvalue().splitlines():
            say(click.style(line, fg="bright_white", bg="black"))

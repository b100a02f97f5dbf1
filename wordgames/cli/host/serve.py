"""`wordgames serve`."""

import io
import re
import time

import click

from wordgames.cli.context import open_store
from wordgames.cli.options import data_dir_option
from wordgames.cli.terminal.output import can_show, say


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="By default, 8000.")
@click.option("--lan", is_flag=True, help="Let in other devices on your network.")
@click.option("--prefix", default="", metavar="/PATH", help="Serve under a sub-path.")
@click.option("--name", "names", multiple=True, metavar="HOST", help="A public name to answer to.")
@click.option("--proxy", is_flag=True, help="Trust the X-Forwarded headers of one reverse proxy.")
@data_dir_option
def serve(port: int, lan: bool, prefix: str, names: tuple[str, ...], proxy: bool) -> None:
    """Serve the games to browsers, until Ctrl-C.

    \b
    wordgames serve          for this computer
    wordgames serve --lan    for phones and tablets too
    """
    from wordgames.engine.hosting.accounts.account import setup_token
    from wordgames.engine.play.upkeep import warm_up
    from wordgames.engine.records.disk.serving import mark_served
    from wordgames.web import create_app
    from wordgames.web.serving import server

    prefix = prefix.rstrip("/")
    if not re.fullmatch(r"(/[\w-]+)*", prefix, re.ASCII):
        raise click.UsageError("--prefix is a path such as /games.")
    store = open_store()
    app = create_app(store, names=names)
    app.config["LAN"] = lan
    warm_up(store, time.time())
    listener = server.listen(port, lan=lan)
    mark_served(store.root)
    path = f":{listener.getsockname()[1]}{prefix}/"
    say(f"Play at {click.style(f'http://localhost{path}', bold=True)}")
    if lan:
        _invite_phones(path)
    if setup := setup_token(store):
        site = f"https://{names[0]}{prefix}/" if names and proxy else f"http://localhost{path}"
        say("To host a household or a class, choose your password at this private link:")
        say(f"  {site}host#setup={setup}")
    else:
        say(f"The host signs in at http://localhost{path}host")
    say(f"Records are kept in {store.root}. Press Ctrl-C to stop.")
    server.run(app, listener, prefix, behind_proxy=proxy)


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

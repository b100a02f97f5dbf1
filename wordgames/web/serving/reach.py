"""How other devices reach this server: its address, QR codes, and whether any has yet."""

import io
from ipaddress import ip_address
from typing import TypedDict

import segno
from flask import Flask, Response, current_app, request

from wordgames.web.serving.addresses import lan_addresses
from wordgames.web.site import site

_MOST_COUNTED = 5000

_ONLY_HERE = "Only this computer can connect. Stop the server and run `wordgames serve --lan`."
_NO_NETWORK = "This computer seems to be on no network. Connect it to the Wi-Fi."
_ADVICE = (
    "Put the devices on the same Wi-Fi as this computer, not on mobile data or a guest network.",
    "If this computer asks whether Python may accept connections, allow it. Check its firewall.",
    "Type the address in full, with http:// and the number after the colon. Turn off any VPN.",
    "Some school Wi-Fi keeps devices apart. Put everyone on a phone's hotspot or a spare router.",
    "With no network at all, print the lesson as sheets.",
)


class Network(TypedDict):
    url: str
    others: list[str]
    reachable: bool
    devices: int
    advice: list[str]


def install(app: Flask) -> None:
    """Count the devices that call. `serve` sets LAN if it is listening to the network."""
    app.config["LAN"] = False
    callers: set[str] = set()
    app.extensions["callers"] = callers

    @app.before_request
    def note_caller() -> None:
        if len(callers) < _MOST_COUNTED:
            callers.add(request.remote_addr or "localhost")


def site_urls() -> list[str]:
    """Return the addresses at which another device can connect, the likeliest first."""
    name, colon, port = request.host.rpartition(":")
    if not port.isdecimal():
        name, colon, port = request.host, "", ""
    path = f"{request.script_root}/"
    own = [] if _is_local(name) else [f"{request.scheme}://{request.host}{path}"]
    direct = current_app.config["LAN"] and not request.is_secure
    lan = [f"http://{address}{colon}{port}{path}" for address in lan_addresses()] if direct else []
    public = [f"https://{public}{path}" for public in site().names if not (own or direct)]
    return list(dict.fromkeys([*own, *lan, *public]))


def site_url() -> str:
    return next(iter(site_urls()), request.url_root)


def join_url(code: str) -> str:
    return f"{site_url()}join?code={code}"


def rejoin_url(key: str) -> str:
    # After a #, so that the key is never in a proxy's log.
    return f"{site_url()}join#key={key}"


def is_own_address(name: str) -> bool:
    """Return whether this is one of this computer's addresses on a network."""
    return name[:1].isdigit() and not _is_local(name) and name in lan_addresses()


def network() -> Network:
    urls, own = site_urls(), lan_addresses()
    devices = sum(not (_is_local(a) or a in own) for a in tuple(current_app.extensions["callers"]))
    if urls:
        advice = [] if devices else list(_ADVICE)
    else:
        advice = [_NO_NETWORK if current_app.config["LAN"] else _ONLY_HERE]
    return {
        "url": site_url(),
        "others": urls[1:],
        "reachable": bool(urls),
        "devices": devices,
        "advice": advice,
    }


def qr_picture(url: str) -> Response:
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), mimetype="image/svg+xml")


def _is_local(name: str) -> bool:
    try:
        address = ip_address(name.strip("[]"))
    except ValueError:
        return f".{name.lower()}".endswith(".localhost")
    return address.is_loopback or address.is_unspecified

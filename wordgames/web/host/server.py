"""What concerns the whole server: the password, the network, and guests."""

from flask import Response

from wordgames.engine.core.game import Json
from wordgames.engine.records.groups import HOME, change_group, load_group
from wordgames.web.host import host
from wordgames.web.http.bodies import Body
from wordgames.web.serving import reach
from wordgames.web.signing_in import try_password
from wordgames.web.site import site


@host.post("/password")
def change_password() -> Response:
    body = Body.read()
    return try_password(body.need("old", str), body.need("password", str))


@host.get("/network")
def network() -> Json:
    return reach.network()


@host.get("/guests")
def guest_settings() -> Json:
    return {"dailies_only": load_group(site().store, HOME).dailies_only}


@host.patch("/guests")
def change_guest_settings() -> Json:
    wanted = Body.read().need("dailies_only", bool)
    change_group(site().store, HOME, lambda home: home._replace(dailies_only=wanted))
    return guest_settings()

"""The host's API: one blueprint, closed to everyone else, to which each module adds routes."""

from importlib import import_module
from pkgutil import iter_modules

from flask import Blueprint, Flask
from werkzeug.exceptions import Unauthorized

from wordgames.engine.core.errors import NotFound
from wordgames.engine.hosting.roster.members import member_of
from wordgames.engine.records.groups import HOME, Group, load_group
from wordgames.engine.records.roster import Member, members_of
from wordgames.web.signing_in import is_host
from wordgames.web.site import site

host = Blueprint("host", __name__, url_prefix="/api/host")


@host.before_request
def require_host() -> None:
    if not is_host():
        raise Unauthorized("Sign in as the host first.")


def hosted_group(group_id: str) -> Group:
    """Return the household or class that a path names. Raises NotFound."""
    if group_id == HOME:
        raise NotFound("There is no such group.")
    return load_group(site().store, group_id)


def hosted_member(group_id: str, player_id: str) -> Member:
    """Return the member that a path names. Raises NotFound."""
    return member_of(members_of(site().store, hosted_group(group_id).id), player_id)


def install(app: Flask) -> None:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    app.register_blueprint(host)

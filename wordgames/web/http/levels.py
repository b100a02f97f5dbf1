"""Reading levels from a request, where each game has its own name for them."""

from wordgames.engine.core.game import Json
from wordgames.engine.hosting.roster.settings import KeptLevels, games_with_levels
from wordgames.web.http.bodies import parse_field


def level_sent(sent: Json) -> str:
    """Return the level that a body gives under any game's `level_name`, or "" if it gives none."""
    names = (game.level_name for game in games_with_levels())
    return next(filter(None, (parse_field(n, sent.get(n), str | None) for n in names)), "")


def kept_levels_sent(sent: Json) -> KeptLevels:
    """Return the levels that a body lists under each game's `level_plural`."""
    return {
        game.name: parse_field(game.level_plural, sent[game.level_plural], list[str])
        for game in games_with_levels()
        if game.level_plural in sent
    }

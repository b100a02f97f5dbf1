"""The paths, words and ways of playing that the tour's stops share."""

from datetime import timedelta

from tests.release.fronts import PASSWORD

GAMES = ("trimtram", "polyphonia", "ladder")
GROUP = "/api/host/groups/{group}"
PLAYER = GROUP + "/players/{player}"
RUN = GROUP + "/runs/{run}"
# Nothing links this to any word that the tour stands on.
STRANGER = "hippopotamus"
# A word with the dictionary's meaning, a term with the host's, and a word with none.
TERMS = "word,meaning\nharvest,\nfood chain,who eats whom in nature\nZorblax,\n"
_MOST_MOVES = 100


def wishes_for(words):
    return [{"game": game, "words": words.of(game)} for game in GAMES]


def joined(fronts, code, name):
    """A new device that has joined under this name, and the player's id."""
    device = fronts.browser()
    return device, device("POST /api/join", {"code": code, "name": name})["player"]


def wait(fronts, host, days):
    """Let days pass, which the host's session doesn't outlast."""
    fronts.go_to(fronts.day + timedelta(days=days))
    host("POST /api/session", {"password": PASSWORD})


def practise(browser, missing=(), until=None):
    """Play the open Practice round to its end, or to a step. `missing` are always misspelt."""
    met = {}
    for _ in range(_MOST_MOVES):
        view = browser.view
        if view["step"] in (None, until):
            return view
        if view["step"] == "meet":
            met[view["place"]] = view["word"]
            browser.move("/next")
        elif view["step"] == "spell":
            browser.move(_spelling(browser, missing))
        else:
            browser.move(view["word"] or met[view["place"]])
    raise AssertionError("The round never ended.")


def _spelling(browser, missing):
    view, word = browser.view, browser(f"GET {browser.round_path}/speech")["word"]
    if word not in missing:
        return word
    if view["can_draw"] and view["tries"] and not any(view["letters"]):
        return "/draw"
    return word[: -1 - len(view["tries"])]

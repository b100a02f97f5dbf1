"""Age bands, the extra help that young players get, and meanings."""

from tests.release.stops.steps import GAMES

# Plurals are never answers, so these lead to the last guess.
WRONG_GUESSES = ("boxes", "foxes", "taxes", "mixes", "fixes", "waxes", "buses", "gases")


def look_words_up(fronts):
    guest = fronts.browser()
    for word, state in (("harvest", "known"), ("zorblax", "unknown")):
        fronts.run("define", f"{word} --json", state=state)
        guest(f"GET /api/define?word={word}", state=state)
    guest("GET /api/define?word=light&beside=heavy", state="known")


def play_as_a_child(fronts):
    child = fronts.browser()
    child("PUT /api/me/band", {"band": "8-9"})
    for game in GAMES:
        child.begin(game=game)
        if game == "trimtram":
            _reach_the_last_guess(child)
        else:
            child.move("/hint")
        if game == "ladder":
            child("GET /api/rounds/{round}/define?word=harpoon", status=403)
        child.move("/giveup")
        child("GET /api/rounds/{round}/define?word=harvest")
        child(f"GET /api/boards/today?game={game}", state=f"{game} child")


def _reach_the_last_guess(child):
    for guess in WRONG_GUESSES:
        if child.view["last_chance"]:
            return
        child.move(guess)
    raise AssertionError("The last guess never came.")

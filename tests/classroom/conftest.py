import pytest

from tests.judges import MadeUpJudge
from wordgames.engine.hosting.accounts.account import set_password
from wordgames.web import create_app

LINKS = """
    sun moon spark
    moon night spark
    night dark spark
    dark light rift
    sun star root
    glad happy,merry thread
    happy jolly thread
    surf wave spark
"""


@pytest.fixture
def lexicon(monkeypatch):
    """A made-up lexicon in place of the real one."""
    judge = MadeUpJudge(
        LINKS,
        words="gleeful cloud jump crane color",
        bases={"moons": "moon", "clouds": "cloud", "curses": "curse"},
        spellings={"colour": "color"},
    )
    for module in ("play.seat", "hosting.house_rules.rulings"):
        monkeypatch.setattr(f"wordgames.engine.{module}.open_lexicon", lambda: judge)
    return judge


@pytest.fixture
def ann(new_seat, class_group):
    return new_seat(class_group, "Ann")


@pytest.fixture
def app(store, clock):
    app = create_app(store, clock=clock)
    app.testing = True
    return app


@pytest.fixture
def host(app, store):
    set_password(store, "correct horse")
    client = app.test_client()
    assert client.post("/api/session", json={"password": "correct horse"}).status_code == 200
    return client

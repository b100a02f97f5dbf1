import pytest

from wordgames.web import create_app


@pytest.fixture
def app(store, clock):
    app = create_app(store, clock=clock, names=("games.example.org",))
    app.testing = True
    return app


@pytest.fixture
def client(app):
    return app.test_client()

import pytest

from wordgames.engine.lexicon import open_lexicon


@pytest.fixture(scope="session")
def lexicon():
    return open_lexicon()

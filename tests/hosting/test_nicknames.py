"""Which nicknames are kept off the projector, and which real names get through."""

import pytest

from wordgames.engine.core.errors import Mistake
from wordgames.engine.hosting.roster.nicknames import read_nickname
from wordgames.engine.lexicon import open_lexicon

REAL = """
    Ignazio, Van Dyke, Vandyke, Kuntz, Mick, Mick O'Neil, Fanny, Butch, Braden, Brahim, Gülnaziye,
    Nazih, Patcharaporn, Dildora, Yamashita, Fukuyama, Shittu, Titilayo, Assunta, Semenya, Phuc,
    Nigel, Nigella, Cassie, Bassett, Dickens, Hancock, Cox, Fuchs, Spicer, Aswin, Ashok, Ashleigh,
    Сократ, Виноградова, Φραγκίσκος, Oluwaseun, Nguyễn, Siobhán, Peacock, Grape, Therapist, Class5
"""
DISGUISED = """
    ash0leface, a55hole, asholeboy, azzhole, fu2ck, fvck, f.u.c.k, d1ckhead, dikhead, b1atch,
    w4nker, bigass, Dyke, Van Shit, Nazi, nazi88, naziboy, ilovenazis, fuckshita, Mick Shit,
    cuntaporn, pornstar, myporn, bolocks, retardboy, sluttish, сосk, ButtFace
"""


def listed(text):
    return [name.strip() for name in text.split(",")]


@pytest.mark.parametrize("name", listed(REAL))
def test_a_real_name_or_an_innocent_word_is_taken(name):
    assert read_nickname(name, open_lexicon()) == name


@pytest.mark.parametrize("name", listed(DISGUISED))
def test_a_disguised_obscenity_is_refused(name):
    with pytest.raises(Mistake, match="Choose another"):
        read_nickname(name, open_lexicon())

"""The familiar words: those that a twelve-year-old knows, and that are fit to be stars."""

from collections import Counter

from wordgames.compiler import lists
from wordgames.compiler.lists import Listed
from wordgames.compiler.vocabulary import Vocabulary
from wordgames.engine.core.text.words import Word
from wordgames.engine.games.polyphonia.pairs import landmarks


def familiar_words(vocabulary: Vocabulary, listed: list[Listed]) -> set[Word]:
    """Frequency alone misses giraffe and admits fiscal, so the plain side of our lists decides."""
    plain: Counter[Word] = Counter()
    for pair in listed:
        # A rare word's closest synonyms are plain to its readers, and no evidence about children.
        if pair.plain and (pair.folder != "synonyms" or vocabulary.zipf.get(pair.a, 0) >= 3.5):
            plain.update(map(vocabulary.spelling, (pair.a, pair.b)))
    vivid = landmarks()
    unfit = vocabulary.hidden | vocabulary.names
    unfit |= lists.words("words/function") | lists.words("words/unfamiliar")
    own_meaning = lists.words("words/standalone")
    return {
        word
        for word, count in plain.items()
        if vocabulary.node(word) is not None and word not in unfit and len(word) > 2
        if word not in vocabulary.bases or word in own_meaning
        if count >= 2 or word in vivid or vocabulary.zipf.get(word, 0) >= 3.3
    }

"""The whole build, stage by stage."""

from concurrent.futures import ThreadPoolExecutor

from wordgames.compiler import (
    adjacency,
    evidence,
    grading,
    lists,
    meanings,
    ngrams,
    odds,
    packing,
    phrases,
    relations,
    rhymes,
    roots,
    sources,
    stars,
    vectors,
    vocabulary,
    wordnet,
)
from wordgames.compiler.workspace import progress


def build() -> bytes:
    """The bytes of the lexicon file."""
    listed = lists.listed_links()
    for name in sources.pins():  # a missing source should stop the build before its slow stages
        sources.folder(name)

    progress(f"words, and {len(listed):,} listed links")
    senses = wordnet.wordnet_senses()
    words = vocabulary.gather(senses, listed)
    familiar = stars.familiar_words(words, listed)

    progress(f"vectors for {words.nodes:,} base words")
    spaces = vectors.spaces(words, senses)
    blend = spaces["blend"]

    ngrams.spoken_model()  # both threads use it, and only one may fill the cache
    with ThreadPoolExecutor(1) as aside:
        progress("roots, and evidence from the dictionaries")
        nearest = aside.submit(vectors.nearest, blend)
        families = roots.families(words, senses, blend)
        related = relations.from_wordnet(words, senses) | relations.from_wiktionary(words)
        related |= relations.from_moby(words) | relations.from_spelling(words, families)

        progress("phrases, rhymes, and evidence from the lists")
        fusions = aside.submit(phrases.gather, words, senses, listed, blend)
        sounds = aside.submit(rhymes.sounds, words)
        ours = evidence.our_links(words, listed)
        known = evidence.gather(words, spaces, related, ours, nearest.result())

    progress(f"judging {len(known.a):,} pairs")
    estimates = odds.estimate(known, ours)
    judged = meanings.judge(words, known.a, known.b, estimates, related, ours, blend, familiar)
    links = grading.grade(words, judged, fusions.result(), familiar)

    progress(
        f"packing {len(words.number):,} words, {len(familiar):,} stars, {len(links.keys):,} links"
    )
    arrays = packing.word_arrays(words, families, sounds.result(), familiar)
    return packing.pack(arrays | adjacency.link_arrays(words, links))

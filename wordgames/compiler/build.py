"""Runs the whole build, stage by stage."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from wordgames.compiler.links import (
    evidence,
    grading,
    inheriting,
    judging,
    odds,
    overheard,
    pairs,
    phrases,
    relations,
)
from wordgames.compiler.matrices import Array, distinct
from wordgames.compiler.pack import adjacency, packing
from wordgames.compiler.sources import downloads, lists, ngrams, wordnet
from wordgames.compiler.words import misspellings, rhymes, roots, safety, vectors, vocabulary
from wordgames.compiler.workspace import progress
from wordgames.engine.lexicon.editing.link_lists import Listed


def build() -> bytes:
    """Return the bytes of the lexicon file."""
    listed = lists.listed_links()
    for name in downloads.pins():  # a missing source should stop the build before its slow stages
        downloads.folder(name)

    progress(f"words, and {len(listed):,} listed links")
    senses = wordnet.wordnet_senses()
    words = vocabulary.gather(senses, listed)
    familiar = words.familiar()

    progress(f"vectors for {words.nodes:,} base words")
    spaces = vectors.spaces(words, senses)
    blend = spaces["blend"]

    ngrams.spoken_model()  # both threads use it, and only one may fill the cache
    with ThreadPoolExecutor(1) as aside:
        progress("roots, and evidence from the dictionaries")
        nearest = aside.submit(vectors.nearest, blend)
        families = roots.families(words, senses, blend)
        related = relations.from_wordnet(words, senses) | relations.from_wiktionary(words)
        related |= relations.from_meanings(words)
        related |= relations.from_moby(words) | relations.from_spelling(words, families)

        progress("phrases, rhymes, and evidence from the lists")
        fusions = aside.submit(_fusions, words, senses, listed, blend)
        sounds = aside.submit(rhymes.sounds, words)
        ours = evidence.our_links(words, listed)
        known = evidence.gather(words, spaces, related, ours, nearest.result())

    progress(f"judging {len(known.a):,} pairs")
    estimates = odds.estimate(known, ours, evidence.our_heads(words))
    slips = misspellings.find(words, blend, related)
    cosine = known.sources["blend"]
    facts = pairs.describe(
        words, known.a, known.b, estimates, related, ours, cosine, familiar, slips
    )
    risky = safety.risky(words, blend, related["offensive"], known.a, known.b)
    sources = inheriting.Sources(families, ours, related, blend, lists.weak_pairs())
    judged, certain = inheriting.extend(words, judging.judge(words, facts, risky), sources)
    echoes = distinct(words.keys(rhymes.plain_rhymes(familiar)))
    struck = np.setdiff1d(words.keys(lists.struck_pairs()), certain)
    links = grading.grade(words, judged, fusions.result(), familiar, echoes, struck)

    progress(
        f"packing {len(words.number):,} words, {len(familiar):,} stars, {len(links.keys):,} links"
    )
    arrays = packing.word_arrays(words, families, sounds.result(), familiar)
    return packing.pack(arrays | adjacency.link_arrays(words, links))


def _fusions(
    words: vocabulary.Vocabulary,
    senses: dict[str, wordnet.Sense],
    listed: list[Listed],
    blend: Array,
) -> phrases.Phrases:
    dictionaries = phrases.read_dictionaries(words, senses)
    attested = phrases.attest(words, dictionaries, listed)
    heard = overheard.estimate(words, attested, listed, blend)
    offensive = phrases.offensive_pairs(words, senses)
    chosen = phrases.choose(words, attested, heard, dictionaries.single, offensive)
    return phrases.with_british(words, chosen, lists.pairs("words/british"))

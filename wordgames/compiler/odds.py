"""For each pair and each kind of meaning link, the log-odds that our lists would have it."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from wordgames.compiler import network
from wordgames.compiler.evidence import Evidence
from wordgames.compiler.matrices import Array, Matrix, at, both_ways, ones
from wordgames.engine.core.judge import Kind

# Spark stands for any link of meaning.
TAUGHT_BY = {
    Kind.SPARK: ("associations", "synonyms", "opposites", "kinds", "parts", "materials"),
    Kind.THREAD: ("synonyms",),
    Kind.RIFT: ("opposites",),
    Kind.ROOT: ("kinds", "parts", "materials"),
}
STEPS = 4000
COVERED = 4  # listed links, from which a word's lack of one more means something


def estimate(evidence: Evidence, ours: dict[str, Matrix]) -> dict[Kind, Array]:
    """Two networks judge: one sees the lists' other pairs, one is for words that the lists lack."""
    a, b = evidence.a, evidence.b
    links: dict[Kind, Matrix] = {
        kind: sum(ours[folder] for folder in folders) for kind, folders in TAUGHT_BY.items()
    }
    covered = ones(both_ways(links[Kind.SPARK])).sum(axis=1) >= COVERED
    both_covered = covered[a] & covered[b]
    labels = np.column_stack([at(both_ways(m), a, b) > 0 for m in links.values()])
    heads = {kind: m.sum(axis=1) > 0 for kind, m in links.items()}
    # A missing link says most when a word heads a line of that kind, and both words are covered.
    says = np.column_stack([np.where(head[a] | head[b], 1, 0.4) for head in heads.values()])
    says *= np.select([both_covered, covered[a] | covered[b]], [1, 0.15], 0)[:, None]
    counted = np.where(labels, 1, says).astype(np.float32)

    sources = network.columns(evidence.sources)
    with ThreadPoolExecutor(1) as aside:
        pending = aside.submit(network.log_odds, sources, labels, counted, STEPS)
        every = network.columns(evidence.sources | evidence.nearby)
        informed, alone = network.log_odds(every, labels, counted, STEPS), pending.result()
    trust = np.where(both_covered, 0.75, 0.25).astype(np.float32)[:, None]
    return dict(zip(TAUGHT_BY, (trust * informed + (1 - trust) * alone).T, strict=True))

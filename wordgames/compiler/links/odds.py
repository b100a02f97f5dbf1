"""Estimates, for each pair and each kind of link, the log-odds that our lists would have it."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from wordgames.compiler.links import network
from wordgames.compiler.links.evidence import Evidence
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
# A pair that our lists lack counts this much against a link if neither word heads a line of the
# kind, or if only one word is covered.
NO_HEAD, ONE_COVERED = 0.4, 0.15
TRUST = 0.75  # the weight of the network that suits a pair better


def estimate(
    evidence: Evidence, ours: dict[str, Matrix], heads: dict[str, Array]
) -> dict[Kind, Array]:
    """Blend two networks' odds. One sees the lists' other pairs, and one is for unlisted words."""
    a, b = evidence.a, evidence.b
    links: dict[Kind, Matrix] = {
        kind: sum(ours[name] for name in names) for kind, names in TAUGHT_BY.items()
    }
    covered = ones(both_ways(links[Kind.SPARK])).sum(axis=1) >= COVERED
    both_covered = covered[a] & covered[b]
    labels = np.column_stack([at(both_ways(m), a, b) > 0 for m in links.values()])
    headed = {kind: np.any([heads[n] for n in names], axis=0) for kind, names in TAUGHT_BY.items()}
    # A missing link says most when a word heads a line of that kind, and both words are covered.
    says = np.column_stack([np.where(head[a] | head[b], 1, NO_HEAD) for head in headed.values()])
    says *= np.select([both_covered, covered[a] | covered[b]], [1, ONE_COVERED], 0)[:, None]
    counted = np.where(labels, 1, says).astype(np.float32)

    sources = network.columns(evidence.sources)
    with ThreadPoolExecutor(1) as aside:
        pending = aside.submit(network.log_odds, sources, labels, counted, STEPS)
        every = network.columns(evidence.sources | evidence.nearby)
        informed, alone = network.log_odds(every, labels, counted, STEPS), pending.result()
    trust = np.where(both_covered, TRUST, 1 - TRUST).astype(np.float32)[:, None]
    return dict(zip(TAUGHT_BY, (trust * informed + (1 - trust) * alone).T, strict=True))

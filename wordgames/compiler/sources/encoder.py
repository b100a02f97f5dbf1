"""Encodes words with the sentence transformers.

This is the slowest stage. It has a module to itself so that other edits keep its cache.
"""

import numpy as np
from numpy.typing import NDArray

from wordgames.compiler.sources import downloads
from wordgames.compiler.workspace import cached, progress

BATCH = 256
LONGEST = 32  # tokens


@cached
def encodings(model_name: str, texts: list[str]) -> NDArray[np.float16]:
    """Return one row for each text, which is the mean of its tokens' vectors."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    torch.set_num_threads(1)  # sums come out the same however many cores there are
    folder = downloads.folder(model_name)
    tokens = AutoTokenizer.from_pretrained(folder)(texts, truncation=True, max_length=LONGEST)
    # Half-width floats are several times faster where the processor has them.
    kind = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
    model = AutoModel.from_pretrained(folder, dtype=kind).eval()
    rows = np.zeros((len(texts), model.config.hidden_size), np.float16)
    lengths = np.array([len(ids) for ids in tokens["input_ids"]])
    for length in np.unique(lengths):  # texts of one length need no padding
        group = np.flatnonzero(lengths == length)
        for batch in np.split(group, range(BATCH, len(group), BATCH)):
            with torch.inference_mode():
                hidden = model(torch.tensor([tokens["input_ids"][i] for i in batch]))[0]
            rows[batch] = hidden.float().mean(1).numpy()
        progress(f"  {model_name}: {(lengths <= length).sum():,} of {len(texts):,}")
    return rows

"""A small neural network that learns, from our lists, what each kind of link looks like."""

from collections.abc import Callable

import numpy as np

from wordgames.compiler.matrices import Array

WIDTHS = (96, 48)
BATCH = 1024
NEGATIVES_KEPT = 0.25  # most pairs are unlisted, and a sample of them teaches as much


def train(features: Array, labels: Array, counted: Array, steps: int) -> Callable[[Array], Array]:
    """A function from features to the log-odds of each label. `counted` weighs each label."""
    import torch
    from torch import nn

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    chance = np.random.default_rng(0)
    kept = labels.any(axis=1) | (chance.random(len(labels)) < NEGATIVES_KEPT)
    kept &= counted.any(axis=1)
    inputs = torch.from_numpy(features[kept]).float()
    mean, spread = inputs.mean(0), inputs.std(0).clamp(min=0.1)
    inputs = (inputs - mean) / spread
    targets = torch.from_numpy(labels[kept]).float()
    # Weighing the sampled negatives back up keeps the odds true.
    weights = torch.from_numpy(counted[kept]) / torch.where(targets.any(1, True), 1, NEGATIVES_KEPT)

    first, second = WIDTHS
    network = nn.Sequential(
        nn.Linear(features.shape[1], first),
        nn.ReLU(),
        nn.Linear(first, second),
        nn.ReLU(),
        nn.Linear(second, labels.shape[1]),
    )
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 0.006, total_steps=steps)
    for _ in range(steps):
        rows = torch.randint(len(inputs), (BATCH,))
        optimizer.zero_grad()
        guess = network(inputs[rows])
        loss = nn.functional.binary_cross_entropy_with_logits(guess, targets[rows], weights[rows])
        torch.autograd.backward(loss)
        optimizer.step()
        schedule.step()

    def log_odds(rows: Array) -> Array:
        with torch.inference_mode():
            parts = torch.from_numpy(rows).split(16 * BATCH)
            odds: Array = torch.cat([network((p.float() - mean) / spread) for p in parts]).numpy()
        return odds

    return log_odds


def columns(named: dict[str, Array]) -> Array:
    """The arrays side by side, in half the room."""
    import torch

    rows = torch.stack([torch.from_numpy(values).half() for values in named.values()])
    return rows.T.contiguous().numpy()

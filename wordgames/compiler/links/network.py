"""Trains a small neural network to tell, from our lists, what each kind of link looks like."""

from itertools import pairwise

import torch
from torch import nn

from wordgames.compiler.matrices import Array

WIDTHS = (96, 48)
BATCH = 1024
LEARNING_RATE, WEIGHT_DECAY = 0.006, 0.05
LEAST_SPREAD = 0.1  # keeps a rare feature from being scaled up without limit
NEGATIVES_KEPT = 0.25  # most pairs are unlisted, and a sample of them teaches as much


def log_odds(features: Array, labels: Array, counted: Array, steps: int) -> Array:
    """Learn from the rows, and return each one's odds of each label. `counted` weighs labels."""
    torch.set_num_threads(1)
    chance = torch.Generator().manual_seed(0)  # its own, since two networks may train at once
    sampled = torch.rand(len(labels), generator=chance).numpy() < NEGATIVES_KEPT
    kept = (labels.any(axis=1) | sampled) & counted.any(axis=1)
    inputs = torch.from_numpy(features[kept]).float()
    mean, spread = inputs.mean(0), inputs.std(0).clamp(min=LEAST_SPREAD)
    inputs = (inputs - mean) / spread
    targets = torch.from_numpy(labels[kept]).float()
    # Weighing the sampled negatives back up keeps the odds true.
    weights = torch.from_numpy(counted[kept]) / torch.where(targets.any(1, True), 1, NEGATIVES_KEPT)

    layers = [nn.Linear(*ends) for ends in pairwise([inputs.shape[1], *WIDTHS, labels.shape[1]])]
    for layer in layers:
        nn.init.kaiming_uniform_(layer.weight, 2, generator=chance)
        nn.init.zeros_(layer.bias)
    network = nn.Sequential(layers[0], nn.ReLU(), layers[1], nn.ReLU(), layers[2])
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, total_steps=steps)
    torch.set_flush_denormal(True)  # vanishing numbers are very slow to work with
    for _ in range(steps):
        rows = torch.randint(len(inputs), (BATCH,), generator=chance)
        optimizer.zero_grad()
        guess = network(inputs[rows])
        loss = nn.functional.binary_cross_entropy_with_logits(guess, targets[rows], weights[rows])
        torch.autograd.backward(loss)
        optimizer.step()
        schedule.step()
    with torch.inference_mode():
        parts = torch.from_numpy(features).split(4 * BATCH)
        odds: Array = torch.cat([network((p.float() - mean) / spread) for p in parts]).numpy()
    torch.set_flush_denormal(False)
    return odds


def columns(named: dict[str, Array]) -> Array:
    """Return the arrays side by side, as half-width floats."""
    rows = torch.stack([torch.from_numpy(values).half() for values in named.values()])
    table: Array = rows.T.contiguous().numpy()
    return table

"""Holds relations as sparse matrices, and pairs of word numbers as single keys."""

import warnings
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Array: TypeAlias = NDArray[Any]
Matrix: TypeAlias = Any  # a scipy csr_array

_HALF = 32  # bits of a key
TINY = 1e-6  # is divided by in place of zero

warnings.filterwarnings("ignore", "Sparse CSR tensor support is in beta")


def matrix(
    cells: Iterable[tuple[int | None, int | None, float]], rows: int, columns: int
) -> Matrix:
    """Return the sum of the cells, leaving out those with no row or no column."""
    table = np.array([c for c in cells if c[0] is not None and c[1] is not None]).reshape(-1, 3)
    places = table[:, 0].astype(np.int32), table[:, 1].astype(np.int32)
    return sparse.csr_array((table[:, 2].astype(np.float32), places), shape=(rows, columns))


def from_keys(keys: Array, size: int) -> Matrix:
    """Return a square matrix with a 1 for each key."""
    return sparse.csr_array((np.ones(len(keys), np.float32), unkey(keys)), shape=(size, size))


def both_ways(relation: Matrix) -> Matrix:
    """Return the relation in either direction, without any word's link to itself."""
    either = relation.maximum(relation.T)
    return (either - sparse.diags_array(either.diagonal())).tocsr()


def ones(relation: Matrix) -> Matrix:
    return (relation > 0).astype(np.float32)


def scaled(relation: Matrix, weights: Array) -> Matrix:
    """Return the relation with each row multiplied by its weight."""
    return (sparse.diags_array(weights.astype(np.float32)) @ relation).tocsr()


def at(relation: Matrix, a: Array, b: Array) -> Array:
    relation = relation.tocsr()
    relation.sum_duplicates()  # sorts each row, so that look-ups bisect
    return np.asarray(relation[a, b], np.float32)


def key(a: Array, b: Array) -> Array:
    keys: Array = a.astype(np.int64) << _HALF | b
    return keys


def pair_key(a: Array, b: Array) -> Array:
    """Return a key that is the same for a pair in either order."""
    return key(np.minimum(a, b), np.maximum(a, b))


def unkey(keys: Array) -> tuple[Array, Array]:
    return (keys >> _HALF).astype(np.int32), (keys & (1 << _HALF) - 1).astype(np.int32)


def keys_of(relation: Matrix) -> Array:
    return pair_key(*relation.nonzero())


def distinct(*keys: Array) -> Array:
    """Return the keys in order, once each."""
    every = np.sort(np.concatenate(keys))
    firsts: Array = every[np.r_[True, every[1:] != every[:-1]][: len(every)]]
    return firsts


def spread(keys: Array, values: Array, onto: Array, missing: float = 0) -> Array:
    """Return the value for each key in `onto`, given the values of the sorted `keys`."""
    places = np.searchsorted(keys, onto).clip(max=len(keys) - 1)
    found: Array = np.where(keys[places] == onto, values[places], values.dtype.type(missing))
    return found


def unit(rows: Array) -> Array:
    lengths: Array = np.linalg.norm(rows, axis=1, keepdims=True)
    units: Array = (rows / np.maximum(lengths, TINY)).astype(np.float32)
    return units


def dots(left: Array, right: Array, a: Array, b: Array) -> Array:
    """Return each row `a` of `left` times row `b` of `right`. The pairs must be in key order."""
    import torch

    starts = np.searchsorted(a, np.arange(len(left) + 1))
    cells = map(torch.from_numpy, (starts, b.astype(np.int64), np.zeros(len(a), np.float32)))
    wanted = torch.sparse_csr_tensor(*cells, size=(len(left), len(right)), check_invariants=True)
    table = torch.sparse.sampled_addmm(wanted, torch.from_numpy(left), torch.from_numpy(right).T)
    products: Array = table.values().numpy()
    return products

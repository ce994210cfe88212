"""The numpy arrays that pass between modules."""

import math
import mmap
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]


def sparse_zeros(shape: tuple[int, ...], kind: DTypeLike) -> NDArray[Any]:
    """Zeros that cost memory and time only where they are written.

    numpy's own large arrays ask for huge pages, where one write clears two megabytes.
    """
    size = math.prod(shape) * np.dtype(kind).itemsize
    if size < 4_000_000:
        return np.zeros(shape, kind)
    return np.frombuffer(mmap.mmap(-1, size, access=mmap.ACCESS_COPY), kind).reshape(shape)

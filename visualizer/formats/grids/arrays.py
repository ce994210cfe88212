"""Reads a numpy array, a list of rows, or a `.npy` file."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids.characters import Drawing
from visualizer.formats.grids.legend import interpret, usual_signs
from visualizer.formats.grids.symbols import Symbols, numbered
from visualizer.formats.source import Source
from visualizer.world.arrays import Floats
from visualizer.world.limits import check_grid_size
from visualizer.world.numbers import plain
from visualizer.world.scene import Scene


@dataclass(frozen=True)
class _Numerals(Sequence[str]):
    """Terrain may have a million different costs, few of which are ever spelled."""

    values: Floats

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, code: Any) -> Any:
        value = float(self.values[code])
        return str(plain(value) if np.isfinite(value) else value)


def read(source: Source) -> Scene:
    from numpy.lib import format as npy

    file = io.BytesIO(source.data)
    try:
        is_old = npy.read_magic(file) == (1, 0)
        header = npy.read_array_header_1_0 if is_old else npy.read_array_header_2_0
        shape, _, kind = header(file)
        _check_shape(shape)
        if kind.hasobject:
            raise InputError("an array of Python objects is not read, since that would run code")
        if kind.itemsize * int(np.prod(shape)) > len(source.data):
            raise InputError("the array is cut short")
        cells = np.load(io.BytesIO(source.data), allow_pickle=False)
    except InputError:
        raise
    except Exception as error:  # its header is parsed as Python, which raises many kinds
        raise InputError(f"this is not a whole .npy file ({error})") from None
    return read_rows(cells, source)


def read_rows(rows: Any, source: Source) -> Scene:
    return interpret(symbols_of(rows), source, usual_signs.propose)


def symbols_of(rows: Any) -> Symbols:
    if not isinstance(rows, np.ndarray) or rows.dtype == object or rows.ndim == 1:
        if not len(rows) or not all(isinstance(row, Sequence | np.ndarray) for row in rows):
            raise InputError("a grid is a list of rows, each a list or a string")
        check_grid_size(len(rows), len(rows[0]))
        for index, row in enumerate(rows):
            if len(row) != len(rows[0]):
                raise InputError(f"row {index} has {len(row)} cells, but row 0 has {len(rows[0])}")
        if all(isinstance(row, str) for row in rows):
            return Symbols.drawn(Drawing.of(rows, ()))
        rows = _as_array(rows)
    _check_shape(rows.shape)
    cells = np.asarray(rows).reshape([side for side in rows.shape if side > 1 or rows.ndim == 2])
    if cells.dtype.kind in "biuf":
        values, codes = numbered(_plainest(cells))
        numbers = values.astype(float)
        return Symbols(codes, _Numerals(numbers), values=numbers)
    if cells.dtype.kind != "U":
        raise InputError(f"a grid holds numbers or text, not {cells.dtype}")
    found, codes = numbered(cells)
    texts = [text.strip() or " " for text in found.astype(str).tolist()]
    return Symbols(codes, texts, values=np.array(list(map(_value, texts))))


def _as_array(rows: Sequence[Sequence[Any]]) -> Any:
    try:
        cells = np.array([list(row) if isinstance(row, str) else row for row in rows])
    except ValueError:
        raise InputError("a cell is a number or text, not a list") from None
    return cells.astype(str) if cells.dtype == object else cells


def _check_shape(shape: tuple[int, ...]) -> None:
    sides = shape if len(shape) == 2 else [side for side in shape if side != 1]
    if len(sides) != 2:
        raise InputError(f"a grid has rows and columns, but this array's shape is {shape}")
    check_grid_size(*sides)


def _plainest(cells: Any) -> Any:
    """Whole numbers as integers, and 0.1 in 32 bits as the 0.1 that was meant."""
    if cells.dtype.kind != "f":
        return cells.astype(np.uint8) if cells.dtype == bool else cells
    with np.errstate(invalid="ignore"):
        whole = cells.astype(np.int32)
    if (whole == cells).all():
        return whole
    if cells.itemsize < 8 and len(distinct := np.unique(cells)) <= 10_000:
        return distinct.astype(str).astype(float)[np.searchsorted(distinct, cells)]
    return cells


def _value(text: str) -> float:
    try:
        return float({"false": "0", "true": "1"}.get(text.lower(), text))
    except ValueError:
        return np.nan

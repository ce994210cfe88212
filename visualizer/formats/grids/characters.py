"""Rows of text as an array of character codes, and back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.messages import quoted
from visualizer.world.arrays import Ints
from visualizer.world.limits import check_grid_size

_UNKNOWN = 255


def to_codes(rows: Sequence[str]) -> Ints:
    """The code points of rows of equal length."""
    text = "".join(rows)
    if text.isascii():
        return np.frombuffer(text.encode(), np.uint8).reshape(len(rows), -1)
    wide = text.encode("utf-32-le", "surrogatepass")
    return np.frombuffer(wide, "<u4").reshape(len(rows), -1)


def to_rows(codes: Ints) -> list[str]:
    if codes.dtype == np.uint8:
        return [row.tobytes().decode() for row in codes]
    return [row.tobytes().decode("utf-32-le") for row in codes.astype("<u4")]


def cell_place(node: int, columns: int, line_numbers: Sequence[int] = ()) -> str:
    """
    >>> cell_place(5, 4, [3, 4])
    'line 4, cell (1, 1)'
    """
    row, column = divmod(int(node), columns)
    return (f"line {line_numbers[row]}, " if line_numbers else "") + f"cell ({row}, {column})"


@dataclass(frozen=True)
class Drawing:
    """A map drawn with one character to a cell, and where each row is in the file."""

    codes: Ints
    line_numbers: Sequence[int] = ()

    @classmethod
    def of(cls, rows: Sequence[str], line_numbers: Sequence[int]) -> Self:
        check_grid_size(len(rows), len(rows[0]) if rows else 0)
        return cls(to_codes(rows), line_numbers)

    def place(self, node: int) -> str:
        return cell_place(node, self.codes.shape[1], self.line_numbers)

    def find(self, characters: str) -> Ints:
        """The nodes drawn with any of those characters."""
        return np.flatnonzero(np.any([self.codes == ord(one) for one in characters], axis=0))

    def translate(self, meanings: Mapping[str, int], advice: str) -> Ints:
        """Each cell's meaning, or an error at the first character that has none."""
        table = np.full(256 if self.codes.dtype == np.uint8 else 0x110000, _UNKNOWN, np.uint8)
        for character, meaning in meanings.items():
            if ord(character) < len(table):
                table[ord(character)] = meaning
        cells: Ints = table[self.codes]
        if cells.max() == _UNKNOWN:
            node = int(cells.argmax())
            character = quoted(chr(self.codes.item(node)))
            raise InputError(f"{self.place(node)}: {character} is not a cell; {advice}")
        return cells

"""What every reader of grids yields: a table of symbols, which have no meaning yet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from visualizer.formats.grids.characters import Drawing, cell_place
from visualizer.world.arrays import Bools, Floats, Ints

SPELLINGS = {" ": "space", ",": "comma"}


@dataclass(frozen=True)
class Symbols:
    """Each cell is an index into `texts`, so a symbol is read once however often it occurs."""

    codes: Ints
    texts: Sequence[str]
    line_numbers: Sequence[int] = ()
    values: Floats | None = None  # of the texts that are numbers; NaN for the others
    swatch: Callable[[int], Ints | None] = lambda code: None
    are_colours: bool = False

    @classmethod
    def drawn(cls, drawing: Drawing) -> Self:
        codes, texts = drawing.codes, list(map(chr, range(128)))
        if codes.dtype != np.uint8:
            points, codes = numbered(codes)
            texts = list(map(chr, points.tolist()))
        values = [float(text) if text in "0123456789" else np.nan for text in texts]
        return cls(codes, texts, drawing.line_numbers, np.array(values))

    @cached_property
    def numbers(self) -> Floats:
        """The value of each symbol that is a number and occurs; NaN for the others."""
        values = np.full(len(self.texts), np.nan) if self.values is None else self.values
        return np.where(self.counts > 0, values, np.nan)

    @cached_property
    def counts(self) -> Ints:
        counts = np.zeros(len(self.texts), np.int64)
        bands = 1 + self.codes.size // max(2**18, 4 * len(counts))
        for band in np.array_split(self.codes, bands):
            counts += np.bincount(band.reshape(-1), minlength=len(counts))
        return counts

    @cached_property
    def commonest_first(self) -> Ints:
        used = np.flatnonzero(self.counts)
        return used[np.argsort(-self.counts[used], kind="stable")]

    @cached_property
    def signs(self) -> dict[str, int]:
        """The code of each symbol that occurs and is no number, the commonest first."""
        used = self.commonest_first
        return {self.texts[code]: code for code in used[np.isnan(self.numbers[used])].tolist()}

    def equal_to(self, number: float) -> list[int]:
        """A number has a code for each way in which it is written."""
        codes: list[int] = np.flatnonzero(self.numbers == number).tolist()
        return codes

    def name(self, code: int) -> str:
        """As a legend spells it."""
        return SPELLINGS.get(self.texts[code], self.texts[code])

    def mask(self, codes: Sequence[int]) -> Bools:
        if len(codes) == 1:
            return np.asarray(self.codes == codes[0])
        wanted = np.zeros(len(self.texts), bool)
        wanted[list(codes)] = True
        return wanted[self.codes]

    def nodes(self, codes: Sequence[int]) -> Ints:
        return np.flatnonzero(self.mask(codes))

    def place(self, node: int) -> str:
        return cell_place(node, self.codes.shape[1], self.line_numbers)

    def first_place(self, code: int) -> str:
        return self.place(int((self.codes == code).argmax()))


def numbered(values: Ints) -> tuple[Ints, Ints]:
    """The distinct values in order, and each cell as an index into them."""
    is_whole = values.dtype.kind in "iu"
    if is_whole and int(values.max()) - (lowest := int(values.min())) < 2**24:  # no sorting
        offsets = values.astype(np.int64) - lowest if lowest else values
        present = np.zeros(int(offsets.max()) + 1, bool)
        present[offsets] = True
        distinct = np.flatnonzero(present)
        places = np.zeros(len(present), np.min_scalar_type(len(distinct)))
        places[distinct] = np.arange(len(distinct))
        return distinct + lowest, places[offsets]
    distinct, codes = np.unique(values, return_inverse=True)
    return distinct, codes.reshape(values.shape).astype(np.min_scalar_type(len(distinct)))

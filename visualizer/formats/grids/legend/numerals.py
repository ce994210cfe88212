"""A map's numbers in the three groups that decide how it is read: 0, 1 and the others."""

from typing import NamedTuple, Self

import numpy as np

from visualizer.formats.grids.legend.option import Meanings
from visualizer.formats.grids.legend.proposal import Proposal

FEW = 12  # with more different numbers, they are costs
WHICH_IS_THE_WALL = "0 or 1 could be the wall."


class Numerals(NamedTuple):
    """Each group is a list of symbols, since a file may spell one number as 0 and as 0.0."""

    zero: list[int]
    one: list[int]
    others: list[int]  # the few commonest that have no meaning yet

    @classmethod
    def of(cls, proposal: Proposal) -> Self:
        symbols = proposal.symbols
        numbers = symbols.numbers[symbols.commonest_first]
        others = symbols.commonest_first[~np.isnan(numbers) & (numbers != 0) & (numbers != 1)]
        undecided = proposal.undecided(others[: FEW + len(proposal.meanings)].tolist())
        return cls(symbols.equal_to(0), symbols.equal_to(1), undecided)

    @property
    def wall_is_zero(self) -> Meanings:
        return dict.fromkeys(self.zero, "wall") | dict.fromkeys(self.one, "floor")

    @property
    def wall_is_one(self) -> Meanings:
        return dict.fromkeys(self.one, "wall") | dict.fromkeys(self.zero, "floor")


def take_wall(proposal: Proposal, codes: list[int], reason: str = "") -> None:
    """Make that number the wall, and say so."""
    if codes := proposal.undecided(codes):
        proposal.take(codes, "wall")
        number = proposal.symbols.numbers[codes[0]]
        flip = f"; --wall {1 - number:g} flips that" if number in (0, 1) else ""
        reason = reason and f", as {reason}"
        proposal.remarks.append(f"Read as a matrix in which {number:g} is a wall{reason}{flip}.")

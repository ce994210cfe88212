"""Which is the wall, in a map whose only numbers are 0 and 1. Without evidence, it is 1."""

from visualizer.formats.grids.legend import evidence
from visualizer.formats.grids.legend.numerals import WHICH_IS_THE_WALL, Numerals, take_wall
from visualizer.formats.grids.legend.proposal import Proposal
from visualizer.world.arrays import Bools


def propose_zeros_and_ones(proposal: Proposal, numerals: Numerals) -> None:
    zero, one, _ = numerals
    if set(zero + one) & set(proposal.meaning("wall")) or proposal.reading.wall is not None:
        return
    has_floor_sign = any(proposal.symbols.texts[c] in "._ -" for c in proposal.meaning("floor"))
    if has_floor_sign and not (zero and one):
        _beside_a_floor_sign(proposal, numerals)
    elif proposal.undecided(one) != one:  # the legend has given it another meaning
        take_wall(proposal, zero)
    elif proposal.undecided(zero) != zero or not one:
        take_wall(proposal, one)
    elif evidence.is_walked_on(proposal, one):
        take_wall(proposal, zero, "the endpoints stand on 1s")
    elif not zero or evidence.underfoot(proposal) & set(zero):
        take_wall(proposal, one)
    else:
        _by_their_shape(proposal, numerals)


def _beside_a_floor_sign(proposal: Proposal, numerals: Numerals) -> None:
    """Only one of the two occurs. Among dots, a 1 may as well be a cost."""
    zero, one, _ = numerals
    if zero or " " in proposal.symbols.signs:
        take_wall(proposal, zero or one, "it is the only sign but the floor")
    elif proposal.symbols.counts[one].sum() > 1:
        proposal.doubt_walls(dict.fromkeys(proposal.undecided(one), "wall"))


def _by_their_shape(proposal: Proposal, numerals: Numerals) -> None:
    zeros, marks = proposal.symbols.mask(numerals.zero), evidence.marked_ends(proposal)
    is_enclosed = evidence.is_enclosure(zeros, marks)
    if is_enclosed and evidence.is_thin(zeros):
        take_wall(proposal, numerals.zero, "the 0s draw a border and thin walls")
        return
    ones_lead = _could_be_the_way(proposal.symbols.mask(numerals.one), marks, is_enclosed)
    if ones_lead and (is_enclosed or not evidence.joins(zeros, marks)):
        proposal.doubt(WHICH_IS_THE_WALL, [numerals.wall_is_zero, numerals.wall_is_one])
    else:
        take_wall(proposal, numerals.one)


def _could_be_the_way(cells: Bools, marks: list[int], is_enclosed: bool) -> bool:
    if len(marks) < 2 or not evidence.is_beside(cells, marks[:2]):
        return False
    if evidence.beside(cells, marks[0]) & evidence.beside(cells, marks[1]):
        return False  # an obstacle that stands right between the marks
    is_ground = min(cells.shape) >= 6 and cells.mean() > 0.5 and evidence.border_share(cells) < 0.9
    return bool(is_enclosed or is_ground) and evidence.joins(cells, marks)

"""What numbers usually mean in a map: a wall, floor, a mark or a cost.

Marks and special walls are taken first. What 0 and 1 mean then depends on what else there is.
"""

import math

import numpy as np

from visualizer.formats.grids.legend import evidence
from visualizer.formats.grids.legend.among_costs import propose_among_costs
from visualizer.formats.grids.legend.numerals import Numerals
from visualizer.formats.grids.legend.proposal import Proposal
from visualizer.formats.grids.legend.zeros_and_ones import propose_zeros_and_ones

_OCCUPANCIES = {0: "floor", 100: "wall", -1: "unknown"}  # of a ROS OccupancyGrid


def propose_numbers(proposal: Proposal) -> None:
    symbols, given_wall = proposal.symbols, proposal.reading.wall
    has_wall_sign = _has_wall_sign(proposal)
    if set(symbols.numbers[symbols.commonest_first[:4]]) == _OCCUPANCIES.keys():
        for number, meaning in _OCCUPANCIES.items():
            proposal.take(symbols.equal_to(number), meaning)
    impassable = _impassable(proposal)
    proposal.take(impassable, "wall")
    if given_wall is not None:
        proposal.take(symbols.equal_to(given_wall), "wall")
    if not impassable:
        _take_markers(proposal)

    numerals = Numerals.of(proposal)
    proposal.heeds_wall = bool(numerals.zero or numerals.one)
    if given_wall is None and has_wall_sign:
        _beside_a_wall_sign(proposal, numerals)
    elif given_wall is None and impassable:
        _beside_the_impassable(proposal, numerals)
    elif numerals.others:
        propose_among_costs(proposal, numerals)
    elif numerals.zero or numerals.one:
        propose_zeros_and_ones(proposal, numerals)
    proposal.take(numerals.zero, "floor")


def _has_wall_sign(proposal: Proposal) -> bool:
    """Such as #. A legend that names one leaves 0 and 1 to be told apart as if it had not."""
    symbols = proposal.symbols
    if proposal.reading.legend and symbols.equal_to(0) and symbols.equal_to(1):
        return False
    return any(np.isnan(symbols.numbers[code]) for code in proposal.meaning("wall"))


def _impassable(proposal: Proposal) -> list[int]:
    """∞ and -1. But a lone -1 among 0s and 1s is some mark."""
    equal_to = proposal.symbols.equal_to
    codes = equal_to(math.inf) + equal_to(-1)
    is_lone = proposal.symbols.counts[codes].sum() == 1
    return [] if is_lone and equal_to(-1) and equal_to(0) and equal_to(1) else codes


def _take_markers(proposal: Proposal) -> None:
    """A single 2 and a single 3 among 0s and 1s are the start and the target."""
    symbols, reading = proposal.symbols, proposal.reading
    two, three = symbols.equal_to(2), symbols.equal_to(3)
    if symbols.counts[two].sum() != 1 or symbols.counts[three].sum() != 1:
        return
    markers, numerals = {*two, *three}, Numerals.of(proposal)
    if set(numerals.others) != markers or symbols.signs:
        return
    under = evidence.underfoot(proposal)
    ends_are_elsewhere = reading.start is not None and reading.targets and not under <= markers
    could_be_costs = reading.wall == 0 or not numerals.one or under <= set(numerals.one)
    if ends_are_elsewhere and could_be_costs:
        return
    proposal.take(two, "start")
    proposal.take(three, "target")
    proposal.remarks.append("The one 2 is the start and the one 3 is the target.")


def _beside_a_wall_sign(proposal: Proposal, numerals: Numerals) -> None:
    """Among #, 0 and 1, the 1 may be a second kind of wall."""
    zero, one, others = numerals
    is_open = proposal.undecided(zero) and proposal.undecided(one) and not others
    if is_open and not evidence.underfoot(proposal) & set(one):
        proposal.doubt_walls(dict.fromkeys(one, "floor"))


def _beside_the_impassable(proposal: Proposal, numerals: Numerals) -> None:
    """0, or else 1, may be a wall too, unless an endpoint stands on it."""
    _, one, others = numerals
    zero, under = proposal.undecided(numerals.zero), evidence.underfoot(proposal)
    if not zero:
        return
    if (one or others) and not under & set(zero):
        proposal.doubt_walls(dict.fromkeys(zero, "wall"))
    elif one and not others and not under & set(one):
        proposal.doubt_walls(dict.fromkeys(proposal.undecided(one), "wall"))

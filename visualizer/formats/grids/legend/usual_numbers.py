"""What numbers usually mean in a map: a wall, floor, a mark or a cost."""

import math

import numpy as np

from visualizer.formats.grids.legend import evidence
from visualizer.formats.grids.legend.option import Meanings
from visualizer.formats.grids.legend.proposal import Proposal

_OCCUPANCIES = {0: "floor", 100: "wall", -1: "unknown"}  # of a ROS OccupancyGrid
_FEW = 12  # with more different numbers, they are costs


def propose_numbers(proposal: Proposal) -> None:
    symbols, wall = proposal.symbols, proposal.reading.wall
    zero, one = symbols.equal_to(0), symbols.equal_to(1)
    has_wall_sign = any(np.isnan(symbols.numbers[code]) for code in proposal.meaning("wall"))
    has_wall_sign &= not proposal.reading.legend or not (zero and one)
    if set(symbols.numbers[symbols.commonest_first[:4]]) == _OCCUPANCIES.keys():
        for number, meaning in _OCCUPANCIES.items():
            proposal.take(symbols.equal_to(number), meaning)
    barred = symbols.equal_to(math.inf) + symbols.equal_to(-1)
    if zero and one and symbols.counts[barred].sum() == 1 and symbols.equal_to(-1):
        barred = []  # a lone -1 among 0s and 1s is some mark
    proposal.take(barred, "wall")
    if wall is not None:
        proposal.take(symbols.equal_to(wall), "wall")
    if not barred:
        _take_markers(proposal)

    others = _others(proposal)
    if wall is None and (has_wall_sign or barred):
        _beside_another_wall(proposal, zero, one, is_sign=has_wall_sign)
    elif others:
        _among_costs(proposal, zero, one, others)
    elif zero or one:
        _zeros_and_ones(proposal, zero, one)
    proposal.take(zero, "floor")


def _others(proposal: Proposal) -> list[int]:
    """The first few numbers other than 0 and 1 that have no meaning yet."""
    used, numbers = proposal.symbols.commonest_first, proposal.symbols.numbers
    used = used[~np.isnan(numbers[used]) & (numbers[used] != 0) & (numbers[used] != 1)]
    return proposal.undecided(used[: _FEW + len(proposal.meanings)].tolist())


def _take_markers(proposal: Proposal) -> None:
    """A single 2 and a single 3 among 0s and 1s are the start and the target."""
    symbols, reading = proposal.symbols, proposal.reading
    two, three = symbols.equal_to(2), symbols.equal_to(3)
    if symbols.counts[two].sum() != 1 or symbols.counts[three].sum() != 1:
        return
    if set(_others(proposal)) != {*two, *three} or symbols.signs:
        return
    are_given = reading.start is not None and reading.targets
    under = evidence.underfoot(proposal)
    is_one_a_cost = reading.wall == 0 or not symbols.equal_to(1) or under <= {*symbols.equal_to(1)}
    if are_given and not under <= {*two, *three} and is_one_a_cost:
        return
    proposal.take(two, "start")
    proposal.take(three, "target")
    proposal.remarks.append("The one 2 is the start and the one 3 is the target.")


def _beside_another_wall(
    proposal: Proposal, zero: list[int], one: list[int], is_sign: bool
) -> None:
    zero, under = proposal.undecided(zero), evidence.underfoot(proposal)
    if not zero:
        return
    if is_sign and proposal.undecided(one) and not _others(proposal) and not under & set(one):
        proposal.doubt_walls(dict.fromkeys(one, "floor"))
    elif not is_sign and (one or _others(proposal)) and not under & set(zero):
        proposal.doubt_walls(dict.fromkeys(zero, "wall"))
    elif not is_sign and one and not _others(proposal) and not under & set(one):
        proposal.doubt_walls(dict.fromkeys(proposal.undecided(one), "wall"))


def _zeros_and_ones(proposal: Proposal, zero: list[int], one: list[int]) -> None:
    walls, floors = proposal.meaning("wall"), proposal.meaning("floor")
    if set(zero + one) & set(walls) or proposal.reading.wall is not None:
        return
    if not (zero and one) and any(proposal.symbols.texts[code] in "._ -" for code in floors):
        if zero or " " in proposal.symbols.signs:
            _take_wall(proposal, zero or one, "it is the only sign but the floor")
        elif proposal.symbols.counts[one].sum() > 1:
            proposal.doubt_walls(dict.fromkeys(proposal.undecided(one), "wall"))
        return
    if len(proposal.undecided(one)) < len(one):
        _take_wall(proposal, zero)
    elif len(proposal.undecided(zero)) < len(zero) or not one:
        _take_wall(proposal, one)
    elif evidence.is_walked_on(proposal, one):
        _take_wall(proposal, zero, "the endpoints stand on 1s")
    elif not zero or evidence.underfoot(proposal) & set(zero):
        _take_wall(proposal, one)
    else:
        _by_their_shape(proposal, zero, one)


def _by_their_shape(proposal: Proposal, zero: list[int], one: list[int]) -> None:
    zeros, marks = proposal.symbols.mask(zero), evidence.marked_ends(proposal)
    is_enclosed = evidence.is_enclosure(zeros, marks)
    if is_enclosed and evidence.is_thin(zeros):
        _take_wall(proposal, zero, "the 0s draw a border and thin walls")
        return
    ones = proposal.symbols.mask(one)
    could_be_corridor = (
        len(marks) > 1
        and evidence.is_beside(ones, marks[:2])
        # An obstacle that stands right between them is no way from one to the other.
        and not evidence.beside(ones, marks[0]) & evidence.beside(ones, marks[1])
        and (
            is_enclosed
            or (ones.size >= 36 and ones.mean() > 0.5 and evidence.border_share(ones) < 0.9)
        )
        and evidence.joins(ones, marks)
    )
    if could_be_corridor and (is_enclosed or not evidence.joins(zeros, marks)):
        proposal.doubt("0 or 1 could be the wall.", [_split(zero, one), _split(one, zero)])
    else:
        _take_wall(proposal, one)


def _among_costs(proposal: Proposal, zero: list[int], one: list[int], others: list[int]) -> None:
    symbols, reading = proposal.symbols, proposal.reading
    under, lone = evidence.underfoot(proposal), [c for c in others if symbols.counts[c] == 1]
    could_mark = bool(zero and one) and others == lone and len(lone) <= 2
    if (
        (zero and not proposal.undecided(zero))
        or reading.wall is not None
        or set(one) & {*proposal.meaning("wall")}
    ):
        pass
    elif (
        under & set(zero)
        and under <= {*zero, *lone}
        and len(others) < _FEW
        and len(reading.ends) > 1
    ):
        _on_zeros(proposal, zero, one, others)
    elif one and others[1:] == lone and len(lone) <= 2 and _is_outer_wall(proposal, others[0]):
        _inside_a_border(proposal, zero, proposal.undecided(one), others)
    elif (
        could_mark
        and len(lone) == 2
        and not reading.ends
        and not proposal.meaning("start", "target")
    ):
        ends = dict(zip(sorted(lone, key=symbols.numbers.item), ("start", "target"), strict=True))
        marked = [_split(one, zero) | ends, _split(zero, one) | ends]
        question = f"{proposal.spelled(lone, 'and')} could be costs, or mark the endpoints."
        proposal.doubt(question, [_split(zero, one) | _as_costs(proposal, lone), *marked])
    elif could_mark and under & set(lone):
        stood_on = dict.fromkeys(under & set(lone), "floor")
        rivals = [_split(one, zero) | stood_on, _split(zero, one) | stood_on]
        question = f"{proposal.spelled(stood_on)} could be a cost, or mark an endpoint."
        proposal.doubt(question, [_split(zero, one) | _as_costs(proposal, list(stood_on)), *rivals])
    elif symbols.counts[zero].sum() > symbols.codes.size / 2 and one and not under - set(zero):
        proposal.doubt("0 or 1 could be the wall.", [_split(zero, one), _split(one, zero)])
    elif zero:
        proposal.take(zero, "wall")
        proposal.remarks.append("Read as terrain costs, with 0 as the wall; --wall 1 flips that.")
    proposal.doubt_walls(
        dict.fromkeys(
            [c for c in proposal.undecided(others) if symbols.numbers[c] < 0][:3], "wall"
        ),
        is_blind=True,
    )


def _on_zeros(proposal: Proposal, zero: list[int], one: list[int], others: list[int]) -> None:
    """The endpoints stand on 0, so it is floor, and the other numbers are hardly costs."""
    proposal.take([*zero, *evidence.underfoot(proposal)], "floor")
    rest = proposal.undecided(others)
    if not rest or (not one and len(rest) == 1):
        _take_wall(proposal, one or rest, "the endpoints stand on 0s")
        return
    walls = dict.fromkeys(one, "wall")
    rivals = [dict.fromkeys(rest, "wall"), dict.fromkeys(rest, "floor"), _as_costs(proposal, rest)]
    question = f"0 is floor, as the endpoints stand on it, but what is {proposal.spelled(rest)}?"
    proposal.doubt(question, [walls | rival for rival in rivals])


def _is_outer_wall(proposal: Proposal, code: int) -> bool:
    """What covers nearly the whole map is its ground."""
    cells = proposal.symbols.mask([code])
    is_all_round = evidence.border_share(cells) > 0.9 and cells.mean() < 0.8
    return is_all_round and code not in evidence.underfoot(proposal)


def _inside_a_border(
    proposal: Proposal, zero: list[int], one: list[int], others: list[int]
) -> None:
    """The one other number that recurs runs all round the map, so it may be no cost."""
    border, lone = others[0], sorted(others[1:], key=proposal.symbols.numbers.item)
    are_ends = len(lone) == 2 and not proposal.meaning("start", "target")
    marks = zip(lone, ("start", "target") if are_ends else ("floor", "floor"), strict=False)
    walled = {border: "wall", **dict(marks)}
    splits = [_split(zero, one), _split(one, zero), _split([], zero + one)] if zero else [{}]
    costs = dict.fromkeys(zero, "wall") | _as_costs(proposal, others)
    question = f"{proposal.spelled([border])} runs all round the map: it could be a wall or a cost."
    proposal.doubt(question, [*(walled | split for split in splits), costs])


def _as_costs(proposal: Proposal, codes: list[int]) -> Meanings:
    numbers = proposal.symbols.numbers
    return {code: f"{numbers[code]:.15g}" if numbers[code] > 0 else "wall" for code in codes}


def _split(walls: list[int], floor: list[int]) -> Meanings:
    return dict.fromkeys(walls, "wall") | dict.fromkeys(floor, "floor")


def _take_wall(proposal: Proposal, codes: list[int], reason: str = "") -> None:
    if codes := proposal.undecided(codes):
        proposal.take(codes, "wall")
        number = proposal.symbols.numbers[codes[0]]
        flip = f"; --wall {1 - number:g} flips that" if number in (0, 1) else ""
        reason = reason and f", as {reason}"
        proposal.remarks.append(f"Read as a matrix in which {number:g} is a wall{reason}{flip}.")

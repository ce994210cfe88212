"""A map with numbers other than 0 and 1. Without evidence they are costs, and 0 is the wall."""

from visualizer.formats.grids.legend import evidence
from visualizer.formats.grids.legend.numerals import FEW, WHICH_IS_THE_WALL, Numerals, take_wall
from visualizer.formats.grids.legend.option import Meanings
from visualizer.formats.grids.legend.proposal import Proposal


def propose_among_costs(proposal: Proposal, numerals: Numerals) -> None:
    _Cases(proposal, numerals).propose()
    undecided = proposal.undecided(numerals.others)
    negative = [code for code in undecided if proposal.symbols.numbers[code] < 0]
    proposal.doubt_walls(dict.fromkeys(negative[:3], "wall"), is_blind=True)


class _Cases:
    def __init__(self, proposal: Proposal, numerals: Numerals) -> None:
        self._proposal, self._numerals = proposal, numerals
        self._under = evidence.underfoot(proposal)
        self._lone = [code for code in numerals.others if proposal.symbols.counts[code] == 1]

    def propose(self) -> None:
        """The strongest evidence comes first."""
        proposal, numerals, lone = self._proposal, self._numerals, self._lone
        if self._is_settled():
            return
        if self._ends_stand_on_zeros():
            self._take_zero_as_floor()
        elif self._has_outer_wall():
            self._doubt_the_border()
        elif self._lone_numbers_may_be_the_ends():
            asked = f"{proposal.spelled(lone, 'and')} could be costs, or mark the endpoints."
            self._doubt_marks(self._as_ends(lone), lone, asked)
        elif self._may_be_marks() and (stood_on := list(self._under & set(lone))):
            asked = f"{proposal.spelled(stood_on)} could be a cost, or mark an endpoint."
            self._doubt_marks(dict.fromkeys(stood_on, "floor"), stood_on, asked)
        elif self._is_mostly_zeros():
            proposal.doubt(WHICH_IS_THE_WALL, [numerals.wall_is_zero, numerals.wall_is_one])
        elif numerals.zero:
            proposal.take(numerals.zero, "wall")
            remark = "Read as terrain costs, with 0 as the wall; --wall 1 flips that."
            proposal.remarks.append(remark)

    def _is_settled(self) -> bool:
        proposal, (zero, one, _) = self._proposal, self._numerals
        if proposal.reading.wall is not None or (zero and not proposal.undecided(zero)):
            return True
        return bool(set(one) & set(proposal.meaning("wall")))

    def _ends_stand_on_zeros(self) -> bool:
        (zero, _, others), under = self._numerals, self._under
        if len(others) >= FEW or len(self._proposal.reading.ends) < 2:
            return False
        return bool(under & set(zero)) and under <= {*zero, *self._lone}

    def _take_zero_as_floor(self) -> None:
        """And then the other numbers are hardly costs."""
        proposal, (zero, one, others) = self._proposal, self._numerals
        proposal.take([*zero, *self._under], "floor")
        rest = proposal.undecided(others)
        if not rest or (not one and len(rest) == 1):
            take_wall(proposal, one or rest, "the endpoints stand on 0s")
            return
        rivals = [dict.fromkeys(rest, "wall"), dict.fromkeys(rest, "floor"), self._as_costs(rest)]
        asked = f"0 is floor, as the endpoints stand on it, but what is {proposal.spelled(rest)}?"
        proposal.doubt(asked, [dict.fromkeys(one, "wall") | rival for rival in rivals])

    def _has_outer_wall(self) -> bool:
        """Whether the one other number that recurs runs all round the map."""
        _, one, (commonest, *rest) = self._numerals
        if not one or rest != self._lone or len(rest) > 2 or commonest in self._under:
            return False
        cells = self._proposal.symbols.mask([commonest])
        is_ground = cells.mean() >= 0.8
        return evidence.border_share(cells) > 0.9 and not is_ground

    def _doubt_the_border(self) -> None:
        proposal = self._proposal
        numerals = self._numerals._replace(one=proposal.undecided(self._numerals.one))
        zero, one, (border, *lone) = numerals
        if len(lone) == 2 and not proposal.meaning("start", "target"):
            marks = self._as_ends(lone)
        else:
            marks = dict.fromkeys(sorted(lone, key=proposal.symbols.numbers.item), "floor")
        all_floor = dict.fromkeys(zero + one, "floor")
        insides = [numerals.wall_is_zero, numerals.wall_is_one, all_floor] if zero else [{}]
        walled = [{border: "wall"} | marks | inside for inside in insides]
        costs = dict.fromkeys(zero, "wall") | self._as_costs(numerals.others)
        asked = (
            f"{proposal.spelled([border])} runs all round the map: it could be a wall or a cost."
        )
        proposal.doubt(asked, [*walled, costs])

    def _may_be_marks(self) -> bool:
        """Whether it is a map of 0s and 1s but for a cell or two."""
        zero, one, others = self._numerals
        return bool(zero and one) and others == self._lone and len(others) <= 2

    def _lone_numbers_may_be_the_ends(self) -> bool:
        has_ends = self._proposal.reading.ends or self._proposal.meaning("start", "target")
        return self._may_be_marks() and len(self._lone) == 2 and not has_ends

    def _doubt_marks(self, marks: Meanings, codes: list[int], question: str) -> None:
        zero_is_wall, one_is_wall = self._numerals.wall_is_zero, self._numerals.wall_is_one
        rivals = [zero_is_wall | self._as_costs(codes), one_is_wall | marks, zero_is_wall | marks]
        if evidence.border_share(self._proposal.symbols.mask(self._numerals.one)) > 0.9:
            rivals.insert(0, rivals.pop(1))  # what runs all round the map is likelier the wall
        self._proposal.doubt(question, rivals)

    def _is_mostly_zeros(self) -> bool:
        symbols, (zero, one, _) = self._proposal.symbols, self._numerals
        is_most = symbols.counts[zero].sum() > symbols.codes.size / 2
        return bool(is_most and one) and self._under <= set(zero)

    def _as_ends(self, pair: list[int]) -> Meanings:
        start, target = sorted(pair, key=self._proposal.symbols.numbers.item)
        return {start: "start", target: "target"}

    def _as_costs(self, codes: list[int]) -> Meanings:
        numbers = self._proposal.symbols.numbers
        return {code: f"{numbers[code]:.15g}" if numbers[code] > 0 else "wall" for code in codes}

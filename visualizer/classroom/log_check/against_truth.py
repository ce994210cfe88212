"""The faults of a log that only the true costs show: those of h, and of the answer."""

from functools import cached_property

import numpy as np

from visualizer.classroom.log_check import bad_moves
from visualizer.classroom.log_check.evidence import Evidence, LogFault, figure
from visualizer.formats.logs.playing import whole_path
from visualizer.formats.logs.vocabulary import Kind
from visualizer.search.log import Outcome
from visualizer.search.true_costs.truth import Truth
from visualizer.world.arrays import Floats, Ints
from visualizer.world.numbers import exceeds, show_apart

_TIE_BREAK = 1.0101  # engines break ties by making h a hundredth larger, or less
_HOW_TO_TELL = 'To tell which, print {"type":"end"} after the search, and check again.'


class TrueCosts:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._truth = evidence, Truth(evidence.problem)
        self.remarks: list[str] = []

    def at(self, nodes: Ints) -> Floats:
        known = self._truth.space.nodes
        places = known.searchsorted(nodes).clip(max=len(known) - 1)
        return np.where(known[places] == nodes, self._truth.at_most[places], np.inf)

    @cached_property
    def best(self) -> float:
        return float(self.at(np.array([self._evidence.problem.start]))[0])

    def fault_of_h(self) -> LogFault | None:
        evidence, events = self._evidence, self._evidence.events
        if not (evidence.like.goes_by == "f" and evidence.like.is_optimal):
            return None
        is_used, h, slack = evidence.opens | evidence.selects, evidence.h, evidence.h_slack
        true = self.at(evidence.search.nodes) * evidence.units.straight
        most = true * (1 + evidence.units.skew) + slack
        over, faults = np.flatnonzero(is_used & (h > most)), []
        if (h[over] > most[over] * _TIE_BREAK).any():
            cause = f"h overestimates at {evidence.name_at(row := over[0])}: it is {figure(h[row])}"
            cause += f", but the cheapest way on to the target costs {figure(true[row])}."
            faults.append(LogFault(row, "h", cause))
        elif len(over):
            self.remarks.append(
                "h is up to 1% above the true cost, which is taken for a tie-break."
            )
        short = np.flatnonzero(is_used & ((h < -slack) | (h < events.h - 2 * slack)))
        for row in short[:1].tolist():
            values = ", ".join(f"{name} {figure(getattr(events, name)[row])}" for name in "fgh")
            cause = f"f is not g + h at {evidence.name_at(row)}: {values.removesuffix(', h nan')}."
            faults.append(LogFault(row, "f", cause))
        return min(faults, key=lambda fault: fault.row, default=None)

    def inconsistency(self, before: int) -> str:
        """Where h first falls by more than a move costs: it makes A* close nodes too soon."""
        evidence = self._evidence
        if not (evidence.like.goes_by == "f" and evidence.like.is_optimal):
            return ""
        falls = evidence.h_of_nodes[evidence.search.tails] - evidence.h
        prices = evidence.units.price(evidence.moves)
        most = prices * _TIE_BREAK * (1 + evidence.units.skew) + 2 * evidence.h_slack
        for row in np.flatnonzero(evidence.has_move & (falls > most))[:1].tolist():
            if row <= before:
                move = f"falls by {falls[row]:.4g} over a move that costs {prices[row]:.4g}"
                return f" Its h is inconsistent: at {evidence.line(row)} it {move}."
        return ""

    def fault_of_answer(self, outcome: Outcome) -> LogFault | None:
        evidence, events, scale = (
            self._evidence,
            self._evidence.events,
            self._evidence.problem.scale,
        )
        last = len(events) - 1
        if outcome.path is None:
            has_ended = outcome.status == "no path" or events.of(Kind.END).any()
            if self.best == np.inf:
                return None
            exists = f"one of cost {figure(self.best / scale)} exists"
            if has_ended:
                return LogFault(last, "path", f"the search ends with no path, but {exists}.")
            if events.is_cut or events.of(Kind.STOP).any():
                return None  # the log itself shows why there is no more
            cause = (
                f"unfinished. The log ends with no path to the target, though {exists}: "
                f"either it is cut short, or the search quits early. {_HOW_TO_TELL}"
            )
            return LogFault(last, "unfinished", cause)
        if fault := self._fault_of_told_path():
            return fault
        is_optimal = evidence.like.is_optimal
        is_optimal |= evidence.like.goes_by == "depth" and evidence.problem.equal_costs
        cost, skew = outcome.path[1], evidence.units.skew
        if not (is_optimal and exceeds(cost, self.best * (1 + skew) + self._rounding(outcome))):
            return None
        is_target = np.isin(evidence.search.nodes, evidence.problem.targets)
        selected = np.flatnonzero(is_target & events.of(Kind.EXPAND, Kind.END, Kind.PATH))
        opened = np.flatnonzero(is_target & evidence.opens)
        row = selected[0] if len(selected) else opened[-1]
        costs = "costs {} on the map, and the best costs {}".format(
            *show_apart(cost / scale, self.best / scale)
        )
        if not (len(selected) or events.of(Kind.END).any()):
            cause = (
                f"unfinished. The log ends before the target is selected. Its way there {costs}: "
                "either the log is cut short, or the search stops when it opens the target."
            )
            return LogFault(last, "unfinished", f"{cause} {_HOW_TO_TELL}")
        cause = f"the path is not the best: it {costs}."
        if not evidence.selects[row] and len(opened) and not evidence.selects[opened[-1] :].any():
            cause += (
                " The search stops when it opens the target, and should go on until it selects it."
            )
        return LogFault(row, "path", cause)

    def _rounding(self, outcome: Outcome) -> float:
        """An engine cannot tell apart two paths that differ by less than its own rounding."""
        assert outcome.path is not None
        units = self._evidence.units
        each_move = units.rounding.grain * (units.rounding.grain >= 1) / units.straight
        return outcome.path[1] * 1e-6 + each_move * len(outcome.path[0]) / 2

    def _fault_of_told_path(self) -> LogFault | None:
        evidence, search = self._evidence, self._evidence.search
        rows = np.flatnonzero(evidence.events.of(Kind.PATH) & (search.nodes >= 0))
        path = np.array(whole_path(search.nodes[rows].tolist(), search), int)
        is_legal = search.moves.measure(path[:-1], path[1:]).is_legal | (path[:-1] == path[1:])
        is_legal |= search.moves.at_any_angle().measure(path[:-1], path[1:]).is_legal  # smoothed
        for move in np.flatnonzero(~is_legal)[:1].tolist():
            row = rows[search.nodes[rows] == path[move + 1]][0]
            return bad_moves.blocked(evidence, row, int(path[move]))
        return None

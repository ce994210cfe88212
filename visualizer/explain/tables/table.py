"""The words in each cell of the table of steps, before any format lays them out."""

from collections.abc import Iterable
from dataclasses import dataclass

from visualizer.explain.heuristic_used import unexpected_h
from visualizer.formats.messages import printable
from visualizer.search.log import NOBODY
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.record.trace import Trace
from visualizer.world.arrays import Ints
from visualizer.world.numbers import decimals_apart, show

Cell = list[str]  # pieces with a space between them, which is where a line may break

MOST_STEPS = 20_000
BACKWARD = "←"
_SHORTEST_LIST = 200  # characters
_LONGEST_PATH = 40  # nodes


@dataclass(frozen=True)
class Layout:
    """How much a format can hold and still be of use."""

    rows: int  # unless a range is asked for
    column: int  # characters, shared by the rows
    cell: int  # characters
    remarks: bool = True  # whether a cell may say more than its nodes, as in "T, the target"


@dataclass(frozen=True)
class Table:
    headings: list[str]  # the last two are the lists
    rows: list[list[Cell]]
    cuts: list[str]
    legend: list[str]

    @property
    def notes(self) -> list[str]:
        return self.legend + self.cuts


def tabulate(history: History, steps: range | None, layout: Layout, paths: bool = False) -> Table:
    """With `paths`, an entry is written as the whole path to it."""
    trace = history.trace
    wanted = steps or range(1, len(trace) + 1)
    shown = wanted[: MOST_STEPS if steps else layout.rows]
    room = min(layout.cell, max(_SHORTEST_LIST, layout.column // len(shown)))
    maker = _RowMaker(history, room, layout.remarks, paths)
    rows = [maker.row(step) for step in shown]
    cuts = []
    if len(shown) < len(wanted):
        following = wanted[len(shown) :][: len(shown)]
        cuts.append(
            f"Cut after step {shown[-1]:,} of {len(trace):,}. "
            f"--steps {following[0]}-{following[-1]} gives the next ones."
        )
    if maker.has_cut:
        cuts.append("Long lists are cut where marked. --format json gives them whole.")
    return Table(_headings(trace), rows, cuts, _legend(trace, shown))


def _headings(trace: Trace) -> list[str]:
    value = trace.deciding_value
    opened = f"{trace.words.opened} afterwards" + (f" ({value})" if value else "")
    opened += ", order unknown" if trace.is_inferred else ", next first"
    bound = ["depth limit" if trace.rounds[1].name == "depth" else "bound"] if trace.rounds else []
    return ["step", *bound, "selected", opened, trace.words("closed afterwards")]


def _legend(trace: Trace, shown: range) -> list[str]:
    legend = [f"The search uses {h}."] if (h := unexpected_h(trace)) else []
    if trace.way_back:
        legend.append(trace.words(f"{BACKWARD} marks the search from the target."))
    if trace.report:
        teller = trace.report.teller
        legend.append(f"The values are the {teller}'s own. It does not tell how its list is kept.")
    if trace.is_inferred:
        legend.append("Both lists are inferred from the calls to neighbors.")
    if shown[-1] == len(trace) and trace.status == "no path":
        legend.append("The search ends with no path.")
    if shown[-1] == len(trace) and trace.status == "gave up":
        legend.append(f"The search gave up: {printable(trace.outcome.reason).rstrip('.')}.")
    return legend


class _RowMaker:
    def __init__(self, history: History, room: int, remarks: bool, paths: bool) -> None:
        self.has_cut = False
        self._history, self._trace = history, history.trace
        self._room, self._remarks, self._paths = room, remarks, paths
        names = "".join(self._trace.problem.names.given_names())
        self._separator = ";" if "," in names else ","
        self._bare_separator = self._separator if " " in names or "," in names else ""

    def row(self, step: int) -> list[Cell]:
        snapshot = Snapshot(self._history, step)
        bound = [] if snapshot.bound is None else [[show(snapshot.bound.value)]]
        lists = self._opened(snapshot), self._closed(snapshot)
        return [[str(step)], *bound, self._selected(snapshot), *lists]

    def _selected(self, snapshot: Snapshot) -> Cell:
        if snapshot.selected_opening == NOBODY:
            event = "restart" if snapshot.step > 1 else "initialisation"
            return ["none:", event] if self._remarks else []
        name = self._entry(snapshot.selected_opening)
        is_last = self._remarks and self._history.ends_on_target(snapshot.step)
        return [f"{name},", self._trace.words("the target")] if is_last else [name]

    def _opened(self, snapshot: Snapshot) -> Cell:
        openings, value = snapshot.opened(self._room // 2), self._trace.deciding_value
        if value is None:
            items = self._fitting(map(self._entry, openings.tolist()))
        else:
            values = {each.number: getattr(each, value) for each in snapshot.openings(openings)}
            decimals = decimals_apart(values.values())
            items = self._fitting(
                f"{self._entry(opening)} {show(each, decimals)}" for opening, each in values.items()
            )
        if hidden := snapshot.opened_count - len(items):
            self.has_cut = True
            items.append(f"… {hidden:,} more")
        return _separated(items, self._separator)

    def _closed(self, snapshot: Snapshot) -> Cell:
        items = self._fitting(self._names(snapshot.closed[::-1][: self._room // 2]))
        if hidden := len(snapshot.closed) - len(items):
            self.has_cut = True
            items.append(f"{hidden:,} earlier …")
        return _separated(items[::-1], self._bare_separator)

    def _names(self, openings: Ints) -> Iterable[str]:
        return map(self._name, openings.tolist())

    def _name(self, opening: int) -> str:
        trace = self._trace
        name = printable(trace.label(trace.nodes.values.item(opening)))
        return BACKWARD + name if trace.sides.values.item(opening) else name

    def _entry(self, opening: int) -> str:
        if not self._paths:
            return self._name(opening)
        line = [opening, *self._trace.ancestors(opening, _LONGEST_PATH)][::-1]
        names = [self._name(each) for each in line]
        if len(names) > _LONGEST_PATH:
            self.has_cut, names[0] = True, "…"
        return "→".join(names)

    def _fitting(self, items: Iterable[str]) -> list[str]:
        kept: list[str] = []
        used = 0
        for item in items:
            used += len(item) + 2
            if used > self._room and kept:
                break
            kept.append(item)
        return kept


def _separated(items: list[str], separator: str) -> Cell:
    return [item + separator for item in items[:-1]] + items[-1:]

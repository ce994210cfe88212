"""The words in each cell of the table of steps, before any format lays them out."""

from collections.abc import Iterable
from dataclasses import dataclass

from visualizer.formats.messages import printable
from visualizer.search.frontier import Priority
from visualizer.search.log import NOBODY
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.record.trace import Trace
from visualizer.world.arrays import Ints
from visualizer.world.grid import Grid
from visualizer.world.numbers import show

Cell = list[str]  # pieces with a space between them, which is where a line may break

MOST_STEPS = 20_000
BACKWARD = "←"
_SHORTEST_LIST = 200  # characters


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


def deciding_value(trace: Trace) -> str | None:
    """Which of g, h and f the algorithm goes by, if any."""
    if isinstance(trace.order, Priority):
        return trace.order.name
    return "f" if trace.algorithm.rounds == "f" else None


def tabulate(history: History, steps: range | None, layout: Layout) -> Table:
    trace = history.trace
    wanted = steps or range(1, len(trace) + 1)
    shown = wanted[: MOST_STEPS if steps else layout.rows]
    room = min(layout.cell, max(_SHORTEST_LIST, layout.column // len(shown)))
    maker = _RowMaker(history, room, layout.remarks)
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
    value = deciding_value(trace)
    opened = f"opened afterwards ({value})" if value else "opened afterwards"
    opened += ", order unknown" if trace.order == "unknown" else ", next first"
    bound = {"depth": ["depth limit"], "f": ["bound"], None: []}[trace.algorithm.rounds]
    return ["step", *bound, "selected", opened, "closed afterwards"]


def _legend(trace: Trace, shown: range) -> list[str]:
    legend = []
    if trace.algorithm.two_sided:
        legend.append(f"{BACKWARD} marks the search from the target.")
    if trace.order == "unknown":
        legend.append("Both lists are inferred from the calls to neighbors.")
    if shown[-1] == len(trace) and trace.status == "no path":
        legend.append("The search ends with no path.")
    if shown[-1] == len(trace) and trace.status == "gave up":
        legend.append(f"The search gave up: {printable(trace.outcome.reason).rstrip('.')}.")
    return legend


class _RowMaker:
    def __init__(self, history: History, room: int, remarks: bool) -> None:
        self.has_cut = False
        self._history, self._trace = history, history.trace
        self._room, self._remarks = room, remarks
        world = self._trace.scene.world
        names = "".join(world.names.values() if isinstance(world, Grid) else world.names)
        self._separator = ";" if "," in names else ","
        self._bare_separator = self._separator if " " in names or "," in names else ""

    def row(self, step: int) -> list[Cell]:
        snapshot = Snapshot(self._history, step)
        bound = [] if snapshot.bound is None else [[show(snapshot.bound)]]
        lists = self._opened(snapshot), self._closed(snapshot)
        return [[str(step)], *bound, self._selected(snapshot), *lists]

    def _selected(self, snapshot: Snapshot) -> Cell:
        if snapshot.selected == NOBODY:
            event = "restart" if snapshot.step > 1 else "initialisation"
            return ["none:", event] if self._remarks else []
        name = self._name(snapshot.selected)
        is_last = self._remarks and self._history.ends_on_target(snapshot.step)
        return [f"{name},", "the target"] if is_last else [name]

    def _opened(self, snapshot: Snapshot) -> Cell:
        openings, value = snapshot.opened(self._room // 2), deciding_value(self._trace)
        if value is None:
            items = self._fitting(self._names(openings))
        else:
            items = self._fitting(
                f"{self._name(row.opening)} {show(getattr(row, value))}"
                for row in snapshot.rows(openings)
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
        name = printable(trace.scene.world.label(trace.nodes.values.item(opening)))
        return BACKWARD + name if trace.sides.values.item(opening) else name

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

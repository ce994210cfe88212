"""A search run to its end, with whatever else its pictures need."""

from visualizer.render.export.options import ExportOptions, Report, part_of
from visualizer.render.view import Picture
from visualizer.search.record.history import History
from visualizer.search.record.snapshot import Snapshot
from visualizer.search.record.trace import Trace
from visualizer.search.truth import TrueDistances, best_search
from visualizer.teach.lookup import trace_of
from visualizer.teach.results import Result, result_of
from visualizer.teach.verdict import needs_reference
from visualizer.world.scene import Scene

_SLICE = 0.1  # seconds of searching between two reports


class Run:
    def __init__(self, scene: Scene, options: ExportOptions, report: Report) -> None:
        self.scene, self._options = scene, options
        self.trace = trace_of(scene)
        self.history = History(self.trace)
        _finish(self.trace, part_of(report, 0, 0.7), self.history)
        self.best = self.trace
        if (options.best_path or options.lists) and needs_reference(self.trace):
            self.best = best_search(scene)
            _finish(self.best, part_of(report, 0.7, 1))
        self._truth = None
        if options.overlay == "overestimates":
            self._truth = TrueDistances(self.trace.problem)
            while not self._truth.done:
                self._truth.run_for(_SLICE)
                report(1)

    def __len__(self) -> int:
        return len(self.trace)

    def picture(self, step: int) -> Picture:
        """After that step; a search that has ended by then stays at its end."""
        snapshot = Snapshot(self.history, min(step, len(self))) if len(self) else None
        # A very long path is walked a piece at a time, each time that it is asked for.
        while snapshot and len(snapshot.path) and not snapshot.has_whole_path:
            pass
        best_path = self.best.route if self._options.best_path else None
        return Picture(self.scene, snapshot, self._options.overlay, self._truth, best_path)

    def result(self, label: str) -> Result:
        return result_of(self.trace, self.best.cost, self.history.largest_opened, label)


def _finish(trace: Trace, report: Report, history: History | None = None) -> None:
    while not trace.done:
        # Nobody knows how long a search will be, but few take more steps than there are nodes.
        report(len(trace) / (len(trace) + trace.scene.world.size / 2))
        trace.run_for(_SLICE)
        if history:
            history.update()

"""A search together with what it takes to judge it: a reference search, and true distances."""

from functools import cached_property

from visualizer.explain.results import Result, result_of
from visualizer.explain.verdict import Verdict, needs_reference, verdict
from visualizer.progress import Progress, unwatched
from visualizer.search.record.history import History
from visualizer.search.record.trace import Trace
from visualizer.search.true_costs.reference import Reference
from visualizer.world.scene import Scene

_SLICE = 0.1  # seconds between two reports


class Appraisal:
    """The window gives it a few milliseconds at a time; the commands let it `finish`."""

    def __init__(self, scene: Scene, trace: Trace) -> None:
        self.scene, self.trace = scene, trace
        self.best: Reference | None = None  # where one is needed
        self.verdict: Verdict | None = None
        self.awaits_faults = False  # somebody else finds them, if they are needed

    @cached_property
    def history(self) -> History:
        return History(self.trace)

    @property
    def knows_guarantee(self) -> bool:
        return not self.trace.guarantee_needs_truth or self.trace.faults is not None

    def search(self, seconds: float) -> None:
        self.trace.run_for(seconds)
        self.history.update()

    def judge(self, seconds: float) -> None:
        """Work towards the verdict on the finished search."""
        if not self.knows_guarantee:
            if not self.awaits_faults:
                self.trace.find_faults()
            return
        if needs_reference(self.trace):
            self.best = self.best or Reference(self.trace.problem.scene or self.scene)
            self.best.run_for(seconds)
        if self.best is None or self.best.done or not needs_reference(self.trace):
            best = self.best if needs_reference(self.trace) else None
            self.verdict = verdict(self.trace, best)

    def finish(self, report: Progress = unwatched) -> Verdict:
        """`report` is told how far the reference search may have got."""
        self.trace.finish()
        while self.verdict is None:
            report(self.best.share if self.best else 0)
            self.judge(_SLICE)
        return self.verdict

    def result(self, label: str) -> Result:
        self.history.update()
        best_cost = self.verdict.best_cost if self.verdict else None
        return result_of(self.trace, best_cost, self.history.largest_opened, label)

"""A walk, judged against the path that it would have taken had it known the map."""

import math

from visualizer.explain.results import Result, excess_over
from visualizer.explain.verdict import Verdict
from visualizer.progress import Progress, unwatched
from visualizer.search.true_costs.reference import Reference
from visualizer.search.walking.walk import Walk
from visualizer.world.numbers import show, show_apart

_SLICE = 0.1  # seconds between two reports


class WalkAppraisal:
    def __init__(self, walk: Walk) -> None:
        self.walk = walk
        self.best: Reference | None = None
        self.verdict: Verdict | None = None

    def judge(self, seconds: float) -> None:
        """Work towards the verdict on the finished walk. An edited map has no one best path."""
        if self.walk.status == "found" and not self.walk.changing.edits:
            self.best = self.best or Reference(self.walk.scene)
            self.best.run_for(seconds)
        if self.best is None or self.best.done:
            self.verdict = _verdict(self.walk, self.best.cost if self.best else None)

    def finish(self, report: Progress = unwatched) -> Verdict:
        run_to_end(self.walk, report)
        while self.verdict is None:
            report(self.best.share if self.best else 0)
            self.judge(_SLICE)
        return self.verdict

    def result(self, label: str) -> Result:
        walk, best = self.walk, self.verdict.best_cost if self.verdict else None
        work = walk.expanded, walk.made[-1].largest_queue if walk.made else 0, walk.seconds
        excess = excess_over(walk.cost, best)
        return Result(label, walk.status, walk.cost, excess, *work, plans=walk.plans)


def run_to_end(walk: Walk, report: Progress) -> Walk:
    """The share that is done is the walk so far, against that and the rest of the plan."""
    while not walk.done:
        plan = walk.stops[-1].plan
        report(len(walk) / (len(walk) + (len(plan.rest(len(walk))) if plan else math.inf)))
        walk.run_for(_SLICE)
    return walk


def _verdict(walk: Walk, best: float | None) -> Verdict:
    if walk.status == "gave up":
        return Verdict("Gave up.", f"{walk.outcome.reason.capitalize()}.", "bad")
    if walk.cost is None:
        why = "The walls that it has seen part it from every target."
        return Verdict(f"No path, after walking {show(walk.walked)}.", why)
    if best is None:
        return Verdict(f"Arrives with cost {show(walk.cost)}.", "The map changed on the way.")
    if not excess_over(walk.cost, best):
        return Verdict(f"Arrives with cost {show(best)}, the best possible.", "", "good", best)
    ours, least = show_apart(walk.cost, best)
    why = "Each plan was the cheapest on what the agent knew."
    return Verdict(f"Arrives with cost {ours}; with a map, {least}.", why, "neutral", best)

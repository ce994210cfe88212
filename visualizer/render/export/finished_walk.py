"""A walk run to its end, for the same writers as a search."""

from dataclasses import replace

from visualizer.explain.walking.appraisal import WalkAppraisal, run_to_end
from visualizer.progress import Progress, part_of
from visualizer.render.export.options import ExportOptions
from visualizer.render.view import Picture
from visualizer.search.walking.moment import Moment
from visualizer.search.walking.walk import Walk


class FinishedWalk(WalkAppraisal):
    def __init__(self, walk: Walk, options: ExportOptions, report: Progress) -> None:
        super().__init__(run_to_end(walk, part_of(report, 0, 0.9)))
        self.scene, self._options = walk.scene, options
        self._moment: Moment | None = None
        if options.best_path or options.lists:
            self.finish(part_of(report, 0.9, 1))
        # Each step as itself, or after the lines of its plan.
        self._places: list[tuple[int, int | None]] = []
        for step, stop in enumerate(walk.stops, 1):
            if options.expansions and stop.plan and stop.plan.step == step:
                self._places += ((step, line) for line in range(stop.plan.lines))
            self._places.append((step, None))

    def __len__(self) -> int:
        return len(self._places)

    def picture(self, step: int) -> Picture:
        place = self._places[min(step, len(self)) - 1]
        self._moment = moment = Moment(self.walk, *place, like=self._moment)
        best = self.best.route if self.best and self._options.best_path else None
        return Picture(replace(self.scene, world=moment.grid), best_path=best, walk=moment)

"""A walk in the window. An edit does not start it again: the agent meets it on its way."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter

from visualizer.app.model.lead import Lead
from visualizer.app.model.playback import Playback
from visualizer.app.model.run import Run
from visualizer.explain.verdict import Verdict
from visualizer.explain.walking.appraisal import WalkAppraisal
from visualizer.search.true_costs.reference import Reference
from visualizer.search.walking.moment import Moment
from visualizer.search.walking.plan import Plan
from visualizer.search.walking.walk import Walk, can_add_costs, obstacle_to_walking
from visualizer.world.changing import Changing
from visualizer.world.grid import Grid
from visualizer.world.scene import Scene

_STEP = attrgetter("step")


def new_run(scene: Scene, lead: Lead | None = None, beside: Sequence[Run] = ()) -> Run:
    """A walk meets the same edits as those `beside` it, so that the two compare."""
    if not scene.settings.is_walk:
        return Run(scene, lead)
    if obstacle := obstacle_to_walking(scene):
        run = Run(scene, lead)
        run.obstacle = obstacle
        return run
    walks = (run.walk for run in beside if isinstance(run, WalkRun))
    alike = (w for w in walks if w.scene.world is scene.world and w.scene.ends == scene.ends)
    return WalkRun(scene, next((walk.changing for walk in alike), None))


class WalkRun(Run):
    def __init__(self, scene: Scene, changing: Changing | None = None) -> None:
        super().__init__(scene)
        self.obstacle, self.walk = None, Walk(scene, changing)
        self.judged = WalkAppraisal(self.walk)
        self._moment: Moment | None = None

    @property
    def steps(self) -> int:
        return len(self.walk)

    @property
    def is_whole(self) -> bool:
        return self.walk.done

    @property
    def verdict(self) -> Verdict | None:
        return self.judged.verdict

    @property
    def best(self) -> Reference | None:
        return self.judged.best

    @property
    def awaits_landmarks(self) -> bool:
        return False

    def search(self, seconds: float) -> None:
        self.walk.run_for(seconds)

    def judge(self, seconds: float) -> None:
        self.judged.judge(seconds)

    def cancel(self) -> None:
        self.walk.cancel()
        super().cancel()

    def moment(self, step: int, line: int | None) -> Moment:
        self._moment = Moment(self.walk, step, line, like=self._moment)
        return self._moment

    def has_arrived(self, step: int) -> bool:
        return self.walk.status == "found" and step >= self.steps

    def meet_edit(self, scene: Scene, step: int) -> bool:
        """Go on from that step, if only drawing parts the scene from its own."""
        grid, walk = scene.world, self.walk
        if grid is self.scene.world or scene.ends != self.scene.ends or not isinstance(grid, Grid):
            return False
        if not (walk.changing.can_become(grid) and can_add_costs(grid)):
            return False
        walk.edit(step, grid)
        self.scene = self.searched = walk.scene
        self.judged = WalkAppraisal(walk)
        return True

    def with_expansions(self, step: int, line: int | None) -> int:
        """The number of that place, where each line of a plan is a step too."""
        plans = {plan.step: plan.lines for plan in self.walk.made if plan.step <= step}
        return step + sum(plans.values()) - (0 if line is None else plans.get(step, 0) - line)

    def detour_after(self, step: int) -> int | None:
        return next((plan.step for plan in self._from(step + 1) if plan.is_detour), None)

    def detour_before(self, step: int) -> int | None:
        return next((plan.step for plan in self._until(step - 1) if plan.is_detour), None)

    def line_after(self, playback: Playback) -> tuple[int, int | None] | None:
        """From a whole step, it is the beginning of that step's plan, or of the next."""
        moment = Moment(self.walk, playback.step, playback.line)
        if moment.plan and moment.line is not None:
            is_last = moment.line + 1 == moment.plan.lines
            return (moment.step + 1, None) if is_last else (moment.step, moment.line + 1)
        return next(((plan.step, 0) for plan in self._from(moment.step) if plan.lines), None)

    def line_before(self, playback: Playback) -> tuple[int, int | None] | None:
        moment = Moment(self.walk, playback.step, playback.line)
        if moment.line is not None:
            return (moment.step, moment.line - 1) if moment.line else (moment.step - 1, None)
        plans = self._until(moment.step)
        return next(((plan.step, plan.lines - 1) for plan in plans if plan.lines), None)

    def _from(self, step: int) -> Iterable[Plan]:
        return self.walk.made[bisect_left(self.walk.made, step, key=_STEP) :]

    def _until(self, step: int) -> Iterable[Plan]:
        return reversed(self.walk.made[: bisect_right(self.walk.made, step, key=_STEP)])

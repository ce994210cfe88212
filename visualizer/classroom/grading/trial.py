"""One file's runs: map after map, then the search for the clearest form of a fault."""

from dataclasses import replace

from visualizer.classroom.grading.faults import WRONG_ORDER, Fault, find_fault, worse_than_promised
from visualizer.classroom.grading.maps import Sample, needs_reopening, plainest_graph, samples
from visualizer.classroom.grading.ordering import expansions
from visualizer.classroom.grading.suspects import WRONG_NODE, suspicion
from visualizer.classroom.kinds import exercise_on
from visualizer.formats.messages import listed
from visualizer.progress import Progress
from visualizer.user_code.messages import LONGEST_LIMIT, Job, Limit, Recording
from visualizer.user_code.runner import Runner
from visualizer.world.scene import Scene

_SECONDS = 2.0  # of work on one small map, which takes correct code a millisecond
_CALLS_PER_NODE = 40  # to end a loop; `too_often` judges the repeats
_IN_ALL = 60  # times one map's limit
_FOR_EXPLAINING = 2  # likewise
_WITNESSES = 100  # maps to see before choosing which fault to show
_MOST_SHRUNK = 400  # nodes


class Trial:
    def __init__(self, runner: Runner, like: str, seed: int, seconds: float | None) -> None:
        self._runner, self._like = runner, like
        self._limit = Limit(min(seconds or _SECONDS, LONGEST_LIMIT), by_work=True)
        self._samples = list(samples(like, seed))
        self._spent = 0.0
        self._with_repeats = 0
        self.passed = 0  # maps
        self.on_grids_only = False
        self.remarks: list[str] = []

    def _run(self, scene: Scene, fresh: bool = False, patience: float = 1) -> Recording:
        limit, calls = self._limit.times(patience), _CALLS_PER_NODE * scene.world.size
        recording = self._runner.run(Job(scene, limit, calls, like=self._like, fresh=fresh))
        is_late = recording.ending.kind == "too slow"
        self._spent += _FOR_EXPLAINING * limit.seconds if is_late else recording.ending.seconds
        return recording

    def _remark(self, remark: str) -> None:
        if remark not in self.remarks:
            self.remarks.append(remark)

    def fault(self, report: Progress) -> Fault | None:
        """The clearest one, if there is any."""
        while self.passed < len(self._samples):
            report(self.passed / len(self._samples))
            if fault := self._try(self._samples[self.passed]):
                return fault
            self.passed += 1
            if self.passed == 1:
                self._try_a_graph()
        self._remark_on_style()
        return None

    def _try(self, sample: Sample) -> Fault | None:
        scene, patience = sample.scene, sample.patience or 1
        if self._spent > _IN_ALL * self._limit.seconds:
            slow = f"it took over {_IN_ALL * self._limit.seconds:g} s for {self.passed} small maps"
            return Fault("too slow", None, f"{self._runner.path.name}: {slow}")
        recording = self._run(scene, fresh=not self.passed, patience=patience)
        calls, ending = expansions(recording), recording.ending
        self._with_repeats += len(set(calls)) < len(calls)
        if ending.kind == "too slow" and not sample.patience:
            self._remark(
                "It was too slow for the largest map. Looking through a list, where a set or a"
                " heap would do, is the usual cause."
            )
            self._samples.remove(sample)
            self.passed -= 1
            return None
        if ending.kind == "not loaded":
            return Fault(ending.kind, None, recording.reason)
        if (fault := find_fault(scene, recording)) is None:
            if ending.kind == "error":
                self._remark(
                    "Where there is no path, it exits or raises an error, and does not return."
                )
            return None
        if self.passed and not find_fault(scene, self._run(scene, True, patience)):
            # Time alone can run out through no fault of its own, as when the machine sleeps.
            if ending.kind == "too slow" and not find_fault(scene, self._run(scene)):
                return None
            return _left_over(fault, self._run(scene).ending.kept)
        return self._explained(replace(fault, hint=sample.hint))

    def _try_a_graph(self) -> None:
        """Code that takes a node apart as (row, column) is right, for grids."""
        scene = plainest_graph(self._like)
        if self._run(scene).ending.kind != "error":
            return
        if (recording := self._run(scene, fresh=True)).ending.kind == "error":
            self.on_grids_only = True
            self._samples = [each for each in self._samples if exercise_on(each.scene).has_cells]
            self._remark(
                "It works on grids only. On a graph, where a node is a name, it stops at"
                f" {recording.reason}."
            )

    def _explained(self, first: Fault) -> Fault:
        """Each run from here on loads the file afresh, so the map shows its fault alone."""
        enough = self._limit.seconds * _FOR_EXPLAINING
        self._spent = enough if first.kind == "too slow" else 0
        runs, faults = [], list[Fault]()
        for sample in self._samples[:_WITNESSES] if first.is_about_order else ():
            if self._spent < enough:
                runs.append(run := (sample.scene, self._run(sample.scene, fresh=True)))
                faults += filter(None, [find_fault(*run)])
        suspected = suspicion(self._like, runs)
        shown = [each for each in [first, *faults] if each.has_wrong_turn or not suspected]
        if WRONG_NODE not in suspected:  # else the first choice between two children shows it best
            shown.sort(key=lambda each: each.kind == WRONG_ORDER)  # a wrong result says more
        best = replace([*shown, first][0], hint=suspected or first.hint)

        def still_fails(scene: Scene) -> bool:
            nonlocal best
            if self._spent >= enough:
                return False
            found = find_fault(scene, self._run(scene, fresh=True))
            if found and found.kind == best.kind and (found.has_wrong_turn or not suspected):
                best = replace(found, hint=best.hint)
            return best.scene is scene

        scene = best.scene
        while scene and scene.world.size <= _MOST_SHRUNK:
            scene = next(filter(still_fails, exercise_on(scene).simpler()), None)
        return best

    def _remark_on_style(self) -> None:
        if self._with_repeats and self._like != "dfs":  # which may come back for the next child
            self._remark(
                f"On {self._with_repeats} maps it expands a node again, as a stale entry in"
                " the queue makes it do. That is harmless; skipping closed nodes saves the work."
            )
        if self._like == "astar" and not self.on_grids_only:
            recording = self._run(scene := needs_reopening())
            if not recording.ending.path or worse_than_promised(scene, recording):
                self._remark(
                    "It is optimal only while h is consistent: it does not reopen a closed node"
                    " that it reaches more cheaply. The example 'reopening' shows why that matters."
                )


def _left_over(fault: Fault, kept: tuple[str, ...]) -> Fault:
    """No map is shown, since on any one map alone the code is right."""
    cause = "A global, a default argument or a class attribute may keep its contents between calls"
    if kept:
        cause = (
            f"What a call puts in the global {listed([*map(repr, kept[:4])])} stays for the next"
        )
    result = f"It is right on a first call, but not on a second call. {cause}. The later call:"
    return Fault("left over", None, f"{result} {fault.result}")

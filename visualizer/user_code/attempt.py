"""One run of a user's file on one scene, which a window can wait for without freezing."""

import threading
from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from visualizer import user_code
from visualizer.errors import InputError
from visualizer.search.frontier import Guide
from visualizer.search.problems.touring import as_searched
from visualizer.user_code.messages import LONGEST_LIMIT, MOST_CALLS, Job, Limit, Recording
from visualizer.user_code.replay import OwnAlgorithm, replaying
from visualizer.world.puzzle import Puzzle
from visualizer.world.scene import Scene

if TYPE_CHECKING:
    from visualizer.user_code.runner import Runner

_CALLS_ON_ANY_MAP = 200_000  # room for iterative deepening
_CALLS_PER_NODE = 10
_Result = TypeVar("_Result")


def most_calls(scene: Scene) -> int:
    """To `neighbors`; an algorithm that makes more is taken to be in a loop."""
    world = as_searched(scene).world
    nodes = scene.settings.max_states if isinstance(world, Puzzle) else world.size
    return min(max(_CALLS_PER_NODE * nodes, _CALLS_ON_ANY_MAP), MOST_CALLS)


class _Errand(ABC, Generic[_Result]):
    """Starts at once. A file that cannot be used raises InputError from `poll` or `wait`."""

    def __init__(self, scene: Scene, path: str | Path, time_limit: float | None = None) -> None:
        from visualizer.user_code.runner import Runner  # keeps `import visualizer` light

        scene.endpoints()
        time_limit = user_code.TIME_LIMIT if time_limit is None else time_limit
        if not 0 < time_limit <= LONGEST_LIMIT:
            raise InputError(f"the time limit must be above 0 and at most {LONGEST_LIMIT} seconds")
        if isinstance(world := scene.world, Puzzle) and not (world.bundled or world.file):
            raise InputError("a .py algorithm runs in another process: give the problem as a file")
        self._runner = Runner(path)
        self._result: _Result | Exception | None = None
        self._thread = threading.Thread(target=self._run, args=(scene, time_limit), daemon=True)
        self._thread.start()

    @abstractmethod
    def _ask(self, runner: "Runner", scene: Scene, seconds: float) -> _Result: ...

    def _run(self, scene: Scene, seconds: float) -> None:
        try:
            with self._runner as runner:
                result = self._ask(runner, scene, seconds)
            self._result = result
        except Exception as error:  # raised again in the caller's thread
            self._result = error

    def poll(self) -> _Result | None:
        """None while it is running."""
        if isinstance(self._result, Exception):
            raise self._result
        return self._result

    @property
    def states_found(self) -> int:
        return self._runner.states_found

    def wait(self) -> _Result:
        try:
            self._thread.join()
        except KeyboardInterrupt:
            self.cancel()
            raise
        result = self.poll()
        assert result is not None
        return result

    def cancel(self) -> None:
        """End the run. What an algorithm has done so far still plays."""
        self._runner.cancel()


class Attempt(_Errand[OwnAlgorithm]):
    """Runs a user's algorithm, and gives the algorithm that replays the run on this scene."""

    def _ask(self, runner: "Runner", scene: Scene, seconds: float) -> OwnAlgorithm:
        world, like = as_searched(scene).world, scene.built_in_searches[0].algorithm
        recording = runner.run(Job(scene, Limit(seconds), most_calls(scene), like=like))
        if isinstance(world, Puzzle) and world.file and not recording.ending.explored:
            raise InputError(recording.reason)  # nothing tells which states it met
        return replaying(recording, str(runner.path))


class Exploration(_Errand[Recording]):
    """Searches a user's problem with a built-in algorithm, for the part that it explores."""

    def __init__(self, scene: Scene, path: Path, guide: Guide | None) -> None:
        self._guide = guide
        super().__init__(scene, path)

    def _ask(self, runner: "Runner", scene: Scene, seconds: float) -> Recording:
        return runner.run(Job(scene, Limit(seconds), None, self._guide))

"""A function of the caller's own program as the algorithm. It runs here, as any call of theirs."""

import inspect
from array import array
from contextlib import nullcontext

from visualizer.errors import InputError
from visualizer.search.record.trace import Trace
from visualizer.search.starting import start_search
from visualizer.user_code.answer import confirmed, judged
from visualizer.user_code.attempt import most_calls
from visualizer.user_code.entry import Function, heuristic_parameter, takes_a_problem
from visualizer.user_code.messages import Ending, Recording
from visualizer.user_code.offered import Problem
from visualizer.user_code.replay import replaying
from visualizer.user_code.watched import BadProblem, TooManyCalls, Watched
from visualizer.world.puzzle import Puzzle
from visualizer.world.scene import Scene


def trace_of_function(scene: Scene, search: Function) -> Trace:
    """It is run now, and the trace replays it. Its own exceptions reach the caller."""
    name = getattr(search, "__name__", type(search).__name__).strip("<>")
    if not takes_a_problem(search):
        raise InputError(f"{name} must take one argument, the problem")
    if inspect.isgeneratorfunction(search) or inspect.iscoroutinefunction(search):
        raise InputError(f"{name} must be an ordinary function, with no yield or async")
    scene.endpoints()
    calls = array("i", [0]) * (most_calls(scene) + 1)
    # The replay numbers a puzzle's states from none, so the call must too.
    fresh = scene.for_sending() if isinstance(scene.world, Puzzle) else scene
    watched = Watched(fresh, memoryview(calls))
    problem, asks_for_h = Problem(watched), heuristic_parameter(search)
    try:
        answer = search(problem, **({asks_for_h: problem.heuristic} if asks_for_h else {}))
    except TooManyCalls as error:
        ending = Ending("too many calls", str(error))
    except BadProblem as error:
        raise InputError(str(error)) from None
    else:
        ending = confirmed(judged(answer, watched, None), watched, nullcontext)
    watched.told.seek(0)
    recording = Recording(name, calls[1 : calls[0] + 1], ending, "", watched.told.read())
    return start_search(scene, replaying(recording, name))

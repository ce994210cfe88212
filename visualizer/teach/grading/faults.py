"""What is wrong with one run of a user's code, if anything."""

from dataclasses import dataclass

from visualizer.search.record.trace import Trace
from visualizer.search.registry import find_algorithm
from visualizer.teach.hand_trace.judging import judge
from visualizer.teach.hand_trace.report import one_of
from visualizer.teach.own_code.messages import Recording
from visualizer.world.numbers import show_apart
from visualizer.world.scene import Scene

WRONG_ORDER = "wrong order"
_FIRST_SELECTION = 2  # step 1 of the table opens the start


@dataclass(frozen=True)
class Fault:
    kind: str
    scene: Scene
    result: str  # what is wrong with the outcome
    step: str  # the first wrong step


def find_fault(scene: Scene, recording: Recording) -> Fault | None:
    ending = recording.ending
    wrong_step = _wrong_selection(scene, recording)
    if ending.kind not in ("found", "no path"):
        kind, result = str(ending.kind), recording.reason
    elif result := worse_than_promised(scene, recording):
        kind = "not optimal"
    elif wrong_step:
        kind, result = WRONG_ORDER, "Its answer is valid, but not its order of expansion"
    else:
        return None
    if not wrong_step and ending.kind in ("too many calls", "too slow"):
        wrong_step = _first_repeat(scene, recording)
    if not wrong_step:
        last = len(recording.calls) + 1 + bool(ending.path)
        wrong_step = f"the last, step {last}. Every selection until then is right"
    return Fault(kind, scene, result, wrong_step)


def worse_than_promised(scene: Scene, recording: Recording) -> str:
    ending = recording.ending
    reference = Trace(scene, find_algorithm(scene.settings.algorithm))
    promise = reference.guarantee
    if not ending.path or not (promise.fewest_moves or promise.optimal):
        return ""
    reference.finish()
    assert reference.cost is not None
    if promise.fewest_moves:
        measure, found, best = "has {} moves", len(ending.path) - 1.0, len(reference.route) - 1.0
    else:
        measure, found, best = "costs {}", ending.cost / reference.problem.scale, reference.cost
    if found <= best:
        return ""
    theirs, ours = (" ".join(map(scene.world.label, p)) for p in (ending.path, reference.route))
    more, less = show_apart(found, best)
    return f"Its path {theirs} {measure.format(more)}, but {ours} {measure.format('only ' + less)}"


def _wrong_selection(scene: Scene, recording: Recording) -> str:
    """Repeats are left out: with a consistent h they change nothing."""
    _, target = scene.endpoints()
    selections = [*recording.calls, *([target] if recording.ending.path else [])]
    firsts = list(dict.fromkeys(selections))
    verdict = judge(scene, find_algorithm(scene.settings.algorithm), firsts)
    allowed = f". Allowed there: {one_of(scene, verdict.allowed)}" if verdict.allowed else ""
    if verdict.why:
        node = firsts[verdict.accepted]
        place, name = selections.index(node), scene.world.label(node)
        act = "expands" if place < len(recording.calls) else "stops at the target"
        return f"step {place + _FIRST_SELECTION} {act} {name}, yet {verdict.why}{allowed}"
    # If its answer was refused, it may have selected the target unseen.
    has_returned = recording.ending.kind in ("no path", "wrong answer")
    if has_returned and not verdict.passed and target not in verdict.allowed:
        step = len(selections) + _FIRST_SELECTION
        return f"step {step} is missing: it returns while nodes are still opened{allowed}"
    return ""


def _first_repeat(scene: Scene, recording: Recording) -> str:
    seen = set()
    for step, node in enumerate(recording.calls, _FIRST_SELECTION):
        if node in seen:
            return f"step {step} expands {scene.world.label(node)} again, although it is closed"
        seen.add(node)
    return ""

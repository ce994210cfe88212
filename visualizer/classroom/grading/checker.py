"""Whether a user's file behaves as an algorithm may, in words."""

from dataclasses import dataclass, replace
from pathlib import Path

from visualizer.classroom import LIKE
from visualizer.classroom.grading.faults import PROMISES, Fault
from visualizer.classroom.grading.ordering import WrongStep
from visualizer.classroom.grading.trial import Trial
from visualizer.classroom.kinds import exercise_on
from visualizer.errors import InputError
from visualizer.formats.messages import listed
from visualizer.progress import Progress, part_of, unwatched
from visualizer.search.algorithm import Algorithm
from visualizer.search.registry import find_algorithm
from visualizer.user_code.runner import Runner
from visualizer.world.scene import Scene

_SHARE_OF_TRYING = 0.9  # of the progress; the rest is shrinking
_MOST_DRAWN = 2500  # cells


@dataclass(frozen=True)
class Grade:
    message: str
    fault: str | None  # in one line
    remarks: list[str]
    scene: Scene | None = None  # the map that it fails on, set to the reference algorithm
    step: WrongStep | None = None  # the first, on that map

    @property
    def passed(self) -> bool:
        return self.fault is None


def imitated(like: str) -> Algorithm:
    algorithm = find_algorithm(like)
    if algorithm.name not in LIKE:
        raise InputError(f"code can be checked against {listed(LIKE, 'or')}, not '{like}'")
    return algorithm


def check_code(
    path: str | Path,
    like: str,
    seed: int = 0,
    progress: Progress = unwatched,
    seconds: float | None = None,
) -> Grade:
    """Try it on a few hundred maps. A file that holds no algorithm raises InputError."""
    algorithm = imitated(like)
    with Runner(path) as runner:
        return grade(runner, algorithm, seed, progress, seconds)


def grade(
    runner: Runner, like: Algorithm, seed: int, progress: Progress, seconds: float | None
) -> Grade:
    trial, name = Trial(runner, like.name, seed, seconds), runner.path.name
    fault = trial.fault(part_of(progress, 0, _SHARE_OF_TRYING))
    progress(1.0)
    if fault:
        return _failed(fault, f"{name} fails as {like.title}")
    message = (
        f"{name} passes as {like.title} on {trial.passed}"
        f" {'grids' if trial.on_grids_only else 'maps'}: a valid path whenever there is"
        f" one{PROMISES.get(like.name, '')}, and a legal order of expansion."
    )
    return Grade(message, None, trial.remarks)


def sentence(text: str) -> str:
    return text if text.endswith(("?", ".")) else f"{text}."


def _failed(fault: Fault, headline: str) -> Grade:
    result = sentence(fault.result)
    if (scene := fault.scene) is None or fault.step is None:
        return Grade(f"{headline}.\n{result}", result, [])
    findings = [
        each for each in (result, f"First wrong step: {fault.step.text}.", fault.hint) if each
    ]
    is_small = scene.world.size <= _MOST_DRAWN
    lines = exercise_on(scene).lines() if is_small else ["too large to print; -o saves it"]
    drawing = "\n".join(f"    {line}" for line in lines)
    steps = "(Step 1 opens the start; each call to neighbors is one more step.)"
    message = "\n".join([f"{headline} on this map:", "", drawing, "", *findings, steps])
    note = " ".join([f"{headline}.", *findings])
    brief = [result, fault.hint or findings[1] * fault.is_about_order]
    scene = replace(scene, note=note, wrong_step=fault.step.number)
    return Grade(message, " ".join(filter(None, brief)), [], scene, fault.step)

"""The answer to a hand trace, in words."""

from collections.abc import Collection
from dataclasses import dataclass

from visualizer.errors import InputError
from visualizer.formats.messages import listed
from visualizer.search.registry import find_algorithm
from visualizer.teach.hand_trace.judging import judge
from visualizer.teach.hand_trace.typed import read_nodes
from visualizer.teach.own_code import is_code
from visualizer.world.names import name_order
from visualizer.world.scene import Scene

_MOST_NAMED = 8


@dataclass(frozen=True)
class Report:
    passed: bool
    message: str
    step: int | None  # the wrong or missing step of the table, whose step 1 selects nothing
    nodes: list[int]  # the selections that were accepted
    allowed: list[int]  # what could have been selected in that step


def check_selected(scene: Scene, text: str, strict: bool = False) -> Report:
    """Whether the scene's algorithm could select these nodes, in this order, and no more.

    Any breaking of ties and any order of children will do, unless `strict`.
    """
    if is_code(scene.settings.algorithm):
        raise InputError("a hand trace is checked against a built-in algorithm: choose one")
    algorithm = find_algorithm(scene.settings.algorithm)
    nodes = read_nodes(scene, text)
    verdict = judge(scene, algorithm, nodes, strict)
    if verdict.passed:
        does = "selects" if strict else "can select"
        when = ", under the current conventions" if strict else ""
        message = f"Correct: {algorithm.title} {does} exactly these nodes, in this order{when}."
        return Report(True, message, None, nodes, [])

    if verdict.why:
        name = scene.world.label(nodes[verdict.accepted])
        place = f"node {verdict.accepted + 1} of your trace (step {verdict.step} of the table)"
        message = f"Wrong at {name}, {place}: {verdict.why}."
        if verdict.allowed:
            message += f" Allowed there: {one_of(scene, verdict.allowed)}."
        if strict and judge(scene, algorithm, nodes).passed:
            message += " Under other conventions the trace is right."
    else:
        last = scene.world.label(nodes[-1])
        message = (
            f"Unfinished: right so far, but the search goes on after {last}."
            f" Step {verdict.step} of the table selects {one_of(scene, verdict.allowed)}."
        )
    if "width" in algorithm.uses and not strict:
        message += (
            " (Which of two equal nodes is dropped is judged by the current conventions only.)"
        )
    allowed = _by_name(scene, verdict.allowed)
    return Report(False, message, verdict.step, nodes[: verdict.accepted], allowed)


def one_of(scene: Scene, nodes: Collection[int]) -> str:
    names = [scene.world.label(node) for node in _by_name(scene, nodes)]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"one of {len(names) - _MOST_NAMED + 1} others"]
    return listed(names, "or")


def _by_name(scene: Scene, nodes: Collection[int]) -> list[int]:
    return sorted(nodes, key=lambda node: name_order(scene.world.label(node)))

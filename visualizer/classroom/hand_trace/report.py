"""The answer to a hand trace, in words."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from visualizer.classroom.hand_trace.judging import EVERY_SETTING, judge
from visualizer.classroom.hand_trace.typed import read_nodes
from visualizer.errors import InputError
from visualizer.formats.messages import listed
from visualizer.search.frontier import Guide
from visualizer.search.problems.touring import as_searched
from visualizer.search.record.trace import Trace
from visualizer.search.starting import start_search
from visualizer.world.names import name_order
from visualizer.world.scene import Scene, is_external
from visualizer.world.settings import Settings, as_option

_MOST_NAMED = 8


@dataclass(frozen=True)
class Report:
    passed: bool
    message: str
    step: int | None  # the wrong or missing step of the table, whose step 1 selects nothing
    nodes: list[int]  # the selections that were accepted
    allowed: list[int]  # what could have been selected in that step
    wrong: int | None = None  # what was selected instead
    replay: tuple[Settings, Guide] | None = None  # the search that the trace followed until then


def check_selected(
    scene: Scene, text: str, strict: bool = False, binding: Collection[str] = ()
) -> Report:
    """Whether the scene's algorithm could select these nodes, in this order, and no more.

    Any standard version will do, with any ties and any order of children; but the `binding`
    settings hold, as do those that the course fixes, and all of them if `strict`.
    """
    if is_external(scene.settings.algorithm):
        raise InputError("a hand trace is checked against a built-in algorithm: choose one")
    if not (scene := as_searched(scene)).world.needs_targets:
        scene = replace(scene, world=scene.world.for_sending())  # with no state numbered yet
        start_search(scene)  # a fault here is no fault of the trace
    nodes = read_nodes(scene, text)
    reading = judge(scene, nodes, EVERY_SETTING if strict else binding)
    title, version = reading.trace.algorithm.title, _version(reading.trace, scene.settings)
    if reading.passed:
        does = "selects" if strict else "can select"
        when = ", under the current conventions" if strict else ""
        message = f"Correct: {title} {does} exactly these nodes, in this order{when}."
        return Report(True, f"{message} The version: {version}.", None, nodes, [])
    if reading.wrong is not None:
        name = scene.world.label(reading.wrong)
        place = f"node {reading.accepted + 1} of your trace (step {reading.step} of the table)"
        message = f"Wrong at {name}, {place}: {reading.why}."
        if reading.allowed:
            message += f" Allowed there: {one_of(scene, reading.allowed)}."
    else:
        last = scene.world.label(nodes[-1])
        message = (
            f"Unfinished: right so far, but the search goes on after {last}."
            f" Step {reading.step} of the table selects {one_of(scene, reading.allowed)}."
        )
    if reading.trace.settings != scene.settings:
        message += f" The version that fits longest: {version}."
    if strict or binding or scene.settings.course:
        unbound = scene.with_searches([replace(scene.settings, course=None)])
        if (other := judge(unbound, nodes)).passed:
            version = _version(other.trace, unbound.settings)
            if other.trace.settings == unbound.settings:
                version = "with other ties, or another order of children"
            message += f" Under other conventions the trace is right: {version}."
    allowed = _by_name(scene, reading.allowed)
    accepted, replay = nodes[: reading.accepted], (reading.trace.settings, reading.guide)
    return Report(False, message, reading.step, accepted, allowed, reading.wrong, replay)


def _version(trace: Trace, asked: Settings) -> str:
    """The version in words, with the options that give it if they are not those asked for."""
    settings, used = trace.settings, trace.settings_used
    traits = [trace.repeats.title]
    if "keep" in used:
        kept = "h of each level" if settings.keep == "level" else settings.keep
        traits.append(f"keeping the best {kept}")
    if "backtrack" in used:
        traits.append("with backtracking" if settings.backtrack else "without backtracking")
    if "goal_test" in used and settings.goal_test == "generate":
        traits.append("testing the goal on opening")
    options = [
        as_option(name, value)
        for name in sorted(EVERY_SETTING)
        if (value := getattr(settings, name)) != getattr(asked, name)
    ]
    return ", ".join(traits) + (f" ({' '.join(options)})" if options else "")


def one_of(scene: Scene, nodes: Collection[int]) -> str:
    names = [scene.world.label(node) for node in _by_name(scene, nodes)]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"one of {len(names) - _MOST_NAMED + 1} others"]
    return listed(names, "or")


def _by_name(scene: Scene, nodes: Collection[int]) -> list[int]:
    return sorted(nodes, key=lambda node: name_order(scene.world.label(node)))

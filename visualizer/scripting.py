"""The library's two ways to look at a search from a script: in a file, and in the window."""

from collections.abc import Callable
from dataclasses import fields
from os import PathLike
from pathlib import Path
from typing import Any

from visualizer.errors import InputError
from visualizer.exporting import write_file
from visualizer.library import load, solve
from visualizer.posing import posed
from visualizer.render.export import ExportOptions
from visualizer.render.export.subjects import Subject, scene_of
from visualizer.search.record.trace import Trace
from visualizer.search.walking.walk import Walk
from visualizer.user_code.replay import OwnAlgorithm
from visualizer.world.scene import MOST_PANES, is_external


def export(what: Any, path: str | Path, **options: Any) -> list[str]:
    """Write a trace, a map or a list of them to compare, as the export command would.

    The options are the command's: `step`, `steps`, `view`, `lists` and so on. A map also takes
    those of `solve`. Returns sentences on what the file could not show or hold.
    """
    own = {field.name for field in fields(ExportOptions)} & options.keys()
    chosen = {name: options.pop(name) for name in own}
    subjects = _subjects(what, options)
    if len({scene_of(subject).world.kind for subject in subjects}) > 1:
        raise InputError("a comparison shows maps of one kind")
    return write_file(subjects, Path(path), _checked(chosen))


def show(what: Any, algorithm: str | None = None, **options: Any) -> None:
    """Open the window on a map, a trace or a list of traces, and return when it is closed.

    A map takes the options of `solve`.
    """
    subjects = _subjects(what, options | ({} if algorithm is None else {"algorithm": algorithm}))
    if not 1 <= len(subjects) <= MOST_PANES:
        raise InputError(f"the window shows 1 to {MOST_PANES} searches, not {len(subjects)}")
    first, *others = scenes = list(map(scene_of, subjects))
    for subject, scene in zip(subjects, scenes, strict=True):
        if isinstance(subject, Trace) and _ran_a_function(subject):
            raise InputError(
                "the window runs a .py file, not a function; export this trace as .html instead"
            )
        if (scene.world.contents, scene.ends) != (first.world.contents, first.ends):
            raise InputError("the window compares searches of one map, with the same endpoints")
    from visualizer.app.from_script import show_scene  # this loads pygame

    show_scene(first.with_searches([scene.settings for scene in scenes]) if others else first)


def _subjects(what: Any, options: dict[str, Any]) -> list[Subject]:
    """`options` are those of `solve`."""
    subjects: list[Subject] = []
    is_several = isinstance(what, list | tuple) and all(isinstance(each, Subject) for each in what)
    for each in what if is_several else [what]:  # another list is a map's rows
        each = load(each) if isinstance(each, str | PathLike) else each
        if not isinstance(each, Trace | Walk) and callable(options.get("algorithm")):
            subjects.append(solve(each, **options))
        elif not isinstance(each, Trace | Walk):
            subjects.append(posed(each, **options))
        elif options:
            names = ", ".join(field.name for field in fields(ExportOptions))
            raise InputError(
                f"'{min(options)}' does not apply to a trace, whose search is over; "
                f"an export takes {names}"
            )
        else:
            subjects.append(each)
    return subjects


def _ran_a_function(trace: Trace) -> bool:
    return isinstance(trace.algorithm, OwnAlgorithm) and not is_external(trace.algorithm.name)


def _checked(chosen: dict[str, Any]) -> ExportOptions:
    """The command's parser has seen to these; a script can give anything."""
    if (steps := chosen.get("steps")) is not None and not isinstance(steps, range):
        if not _is_pair(steps):
            raise InputError(f"steps must be a range, or the first and the last, not {steps!r}")
        chosen["steps"] = range(steps[0], steps[1] + 1)
    kinds: dict[str, tuple[Callable[[Any], object], str]] = {
        "step": (lambda step: type(step) is int, "a whole number"),
        "steps": (lambda steps: len(steps) and steps.step == 1, "one or more steps in a row"),
        "seconds": (lambda seconds: isinstance(seconds, int | float), "a number"),
        "size": (_is_pair, "a width and a height"),
    }
    for name, (is_valid, wanted) in kinds.items():
        if (value := chosen.get(name)) is not None and not is_valid(value):
            raise InputError(f"{name} must be {wanted}, not {value!r}")
    return ExportOptions(**chosen)


def _is_pair(given: Any) -> bool:
    return isinstance(given, list | tuple) and list(map(type, given)) == [int, int]

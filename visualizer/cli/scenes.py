"""From a command's arguments to a scene and its search, and from a scene to a file."""

import argparse
from collections.abc import Collection
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from random import Random

from visualizer import formats
from visualizer.cli import terminal
from visualizer.cli.logs import logs_in, with_logs
from visualizer.cli.options import Changes, each_algorithm, one_algorithm, reading
from visualizer.errors import InputError
from visualizer.explain.appraisal import Appraisal
from visualizer.formats.guard import program_files, protect
from visualizer.formats.messages import listed, located
from visualizer.search.record.trace import Trace
from visualizer.search.smoothing import can_smooth
from visualizer.search.starting import build_landmarks, lacks_landmarks
from visualizer.search.true_costs.reference import share_done
from visualizer.search.walking.walk import Walk
from visualizer.user_code.lookup import trace_of
from visualizer.user_code.problem_file import problem_scene
from visualizer.world.puzzle import Puzzle
from visualizer.world.scene import Scene, is_python
from visualizer.world.shuffling import shuffled, shuffled_later

_STEPS_AT_ONCE = 4096
_PARTICULAR = {"weight", "width", "keep", "backtrack", "depth", "repeats"}
_ORDERS = {"order", "graph_order"}


def load_map(
    arguments: argparse.Namespace, needs_endpoints: bool = True, search: Changes | None = None
) -> Scene:
    """`search` is given when nothing but that search's path and cost will be looked at."""
    if arguments.map is None and arguments.problem is None and (logs := logs_in(arguments)):
        arguments.map = logs[0]
    if (arguments.map is None) == (arguments.problem is None):
        raise InputError("give a MAP, or --problem FILE.py, but not both")
    if arguments.problem:
        scene = problem_scene(arguments.problem)
    else:
        with terminal.progress_bar(f"Reading {Path(arguments.map).name}"):
            scene = formats.load(arguments.map, **reading(arguments), search=search)
    if output := getattr(arguments, "output", None):
        protect([*scene.sources, *program_files(arguments.algorithm)], output)
    place = located(arguments.map) if arguments.map else nullcontext()
    with place, terminal.progress_bar("Preparing"):
        scene = posed(scene, arguments)
        why = scene.world.why_impossible  # this is where a user's problem is first run
    scene = with_logs(scene, arguments)
    with located(arguments.map) if arguments.map else nullcontext():
        if why:
            scene = replace(scene, remarks=(*scene.remarks, f"This start is impossible: {why}."))
        terminal.warn(*scene.remarks)
        if needs_endpoints:
            scene.using(**each_algorithm(arguments)[0]).endpoints()
            if closed := scene.closed_end:
                raise InputError(closed)
    return scene


def posed(scene: Scene, arguments: argparse.Namespace) -> Scene:
    """The scene with the endpoints that the options give."""
    scene = scene.in_units(arguments.xy, arguments.radius).between(
        arguments.start, *arguments.target
    )
    if not arguments.shuffle:
        return scene
    if not isinstance(puzzle := scene.world, Puzzle):
        raise InputError("--shuffle is for puzzles")
    depth, seed = arguments.shuffle
    if puzzle.file:
        return replace(scene, world=shuffled_later(puzzle, depth, seed))
    return replace(scene, world=shuffled(puzzle, depth, Random(seed)))


def prepare_landmarks(scene: Scene) -> float:
    """The seconds that it took, if the search lacked them."""
    if not lacks_landmarks(scene):
        return 0
    with terminal.progress_bar("Measuring from the landmarks") as progress:
        return build_landmarks(scene, progress).seconds


def start_search(scene: Scene, time_limit: float | None) -> Trace:
    trace = trace_of(scene, time_limit)
    if is_python(scene.settings.algorithm):
        from visualizer.user_code.replay import OwnAlgorithm

        if isinstance(trace.algorithm, OwnAlgorithm):
            terminal.warn(*trace.algorithm.printed.splitlines())
    return trace


def searched(arguments: argparse.Namespace, is_for_answer: bool = False) -> Appraisal:
    """The finished search of a command that takes one map and one algorithm."""
    changes = one_algorithm(arguments)
    search = changes if is_for_answer and not arguments.radius else None
    return _searched(load_map(arguments, search=search).using(**changes), arguments)


def searched_or_walking(arguments: argparse.Namespace) -> Trace | Walk:
    scene = load_map(arguments).using(**one_algorithm(arguments))
    return Walk(scene) if scene.settings.is_walk else _searched(scene, arguments).trace


def _searched(scene: Scene, arguments: argparse.Namespace) -> Appraisal:
    changes = one_algorithm(arguments)
    prepare_landmarks(scene)
    with terminal.progress_bar("Starting the search"):
        trace = start_search(scene, arguments.time_limit)
    for name in sorted(_PARTICULAR & changes.keys() - trace.settings_used):
        terminal.warn(f"--{name} has no effect on {trace.algorithm.title}.")
    for name in sorted(_ORDERS & changes.keys() - scene.world.settings_used(scene.settings.moves)):
        terminal.warn(f"--order {changes[name]} has no effect on a {scene.world.kind}.")
    if changes.get("smooth") and not can_smooth(scene):
        terminal.warn("--smooth has no effect here: it straightens a single path on a grid.")
    asked = str(scene.settings.heuristic or trace.heuristic)
    if trace.heuristic and asked.casefold() != trace.heuristic.casefold():
        terminal.warn(
            f"This map cannot give a {scene.settings.heuristic} h, so h is {trace.heuristic}."
        )
    with terminal.progress_bar("Searching") as progress:
        while not trace.done:
            trace.advance(_STEPS_AT_ONCE)
            progress(share_done(trace))
    return Appraisal(scene, trace)


def exit_status(trace: Trace | Walk) -> int:
    return 0 if trace.status == "found" else 1


def check_output(path: str | None, suffixes: Collection[str] = formats.MAP_SUFFIXES) -> None:
    """Refuse a file name before the work is done rather than after."""
    if path is not None and Path(path).suffix.lower() not in suffixes:
        raise InputError(f"{path}: the file name must end in {listed(list(suffixes), 'or')}")


def save_map(scene: Scene, path: str) -> None:
    with terminal.progress_bar(f"Writing {Path(path).name}"):
        remarks = formats.save(scene, path)
    terminal.warn(*remarks)
    terminal.say(f"Wrote {path}")


def show_and_save(message: str, scene: Scene | None, path: str | None) -> None:
    """Report a map that was found. It is printed first, so that a failed save does not lose it."""
    terminal.say(message)
    if scene is not None and path is not None:
        save_map(scene, path)

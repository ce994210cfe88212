"""The features that are timed, and how each is used through the three interfaces."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import pygame

from benchmarks import features_inputs as inputs
from benchmarks.waits import fill, key, post
from visualizer import export, heuristics, load, solve, walk
from visualizer.app.window import Window
from visualizer.user_code.problem_file import problem_scene
from visualizer.world.default_ends import with_endpoints
from visualizer.world.scene import Scene
from visualizer.world.settings import as_option

Act = str | Callable[[], object]  # a text is that of a control to click


class Case(NamedTuple):
    file: str
    size: int


class Feature(NamedTuple):
    name: str  # with {} for the usual size
    usual: int
    make: inputs.Maker
    command: str = ""  # with {file} and {size}
    library: Callable[[Case], object] | None = None
    acts: Callable[[Window, Case], Sequence[Act]] | None = None
    board: Callable[[Case], Scene] = lambda case: load("welcome").using(max_steps=1)
    before: Callable[[Window, Case], object] = lambda window, case: None  # not timed


def _its_map(**settings: Any) -> Callable[[Case], Scene]:
    return lambda case: load(case.file).using(**settings)


def _drop(file: str) -> list[Act]:
    return [post(pygame.DROPFILE, file=file)]


def _set(window: Window, **settings: Any) -> list[Act]:
    return [partial(window.context.session.panes.configure, **settings)]


def _search(name: str, usual: int, make: inputs.Maker, sized: str = "", **settings: Any) -> Feature:
    """`sized` is a setting that takes the size."""

    def chosen(case: Case) -> dict[str, Any]:
        return {"max_steps": None} | settings | ({sized: case.size} if sized else {})

    options = [as_option(*each) for each in (settings | {sized: "{size}"}).items() if each[0]]
    is_walk = "sight" in settings
    return Feature(
        name,
        usual,
        make,
        " ".join(["walk" if is_walk else "solve", "{file}", *options]),
        lambda case: (walk if is_walk else solve)(load(case.file), **chosen(case)),
        lambda window, case: _set(window, **chosen(case)),
        _its_map(max_steps=1),
    )


def _reader(name: str, usual: int, make: inputs.Maker, **reading: Any) -> Feature:
    """The command has to do something with the map, so it writes a scene."""
    options = " ".join(as_option(*each) for each in reading.items())
    return Feature(
        name,
        usual,
        make,
        f"export {{file}} -o scene.json {options}",
        lambda case: load(case.file, **reading),
        lambda window, case: _drop(case.file),
    )


def _export(name: str, usual: int, suffix: str, item: str, **options: Any) -> Feature:
    words = " ".join(f"--{option} {first}-{last}" for option, (first, last) in options.items())
    return Feature(
        name,
        usual,
        inputs.level,
        f"export {{file}} -a ucs -o command{suffix} {words}",
        lambda case: export(case.file, f"library{suffix}", algorithm="ucs", **options),
        lambda window, case: ["Export", item, *fill(f"window-{case.size}{suffix}")],
        _its_map(algorithm="ucs"),
    )


def _report(name: str, usual: int, make: inputs.Maker) -> Feature:
    return Feature(
        name,
        usual,
        make,
        "heuristics {file} --max-states {size}",
        lambda case: heuristics(load(case.file), max_states=case.size),
        lambda window, case: ["h: ", "Report"],
        lambda case: load(case.file).using(max_states=case.size, max_steps=1),
    )


def _log(name: str, make: inputs.Maker, suffix: str) -> Feature:
    return Feature(
        name,
        50_000,
        make,
        f"solve {{file}} -a {{size}}{suffix}",
        lambda case: solve(load(case.file), f"{case.size}{suffix}"),
        lambda window, case: _drop(f"{case.size}{suffix}"),
        _its_map(max_steps=1),
    )


def _paste_trace(window: Window, case: Case) -> list[Act]:
    pygame.scrap.put_text(Path("selected.txt").read_text())
    return ["Learn", "Check a hand trace", key("v", pygame.KMOD_CTRL), key("return")]


def _ask_at_step(window: Window, case: Case) -> None:
    window.context.session.playback.go_to(case.size)
    window.context.session.toggle_quiz()


def _answer(window: Window, case: Case) -> list[Act]:
    session = window.context.session
    return [partial(session.answer, session.panes.run.trace.guide.allowed[-1])]


_LEVEL = 65_536
_GRAPH = 5000
FEATURES = [
    _search("a course, {} cells", _LEVEL, inputs.level, course="berkeley", algorithm="ucs"),
    _search(
        "tree search, {} steps",
        10_000,
        lambda _: "romania",
        "max_steps",
        algorithm="dfs",
        repeats="allow",
    ),
    _search("{} targets", 25, inputs.with_targets),
    Feature(
        "a hand trace, {} steps",
        30,
        inputs.hand_trace,
        "check {file} -a bfs --selected @selected.txt",
        acts=_paste_trace,
        board=_its_map(algorithm="bfs"),
    ),
    _search(
        "the 15-puzzle, {} states", 20_000, lambda _: "15-puzzle", "max_states", algorithm="bfs"
    ),
    Feature(
        "your own problem, {} states",
        20_000,
        inputs.problem,
        "solve --problem {file}",
        lambda case: solve(problem_scene(case.file)),
        lambda window, case: _drop(case.file),
    ),
    _search("a tour of 6 targets, {} cells", 1000, partial(inputs.with_targets, 6), visit="all"),
    _report("report on heuristics, {} cells", _LEVEL, inputs.level),
    _report("report on the 15-puzzle, {} states", 20_000, lambda _: "15-puzzle"),
    _reader("text grid, {} cells", _LEVEL, inputs.level),
    _reader(
        "matrix of costs, {} cells", _LEVEL, partial(inputs.level, suffix=".csv", kind="terrain")
    ),
    _reader("picture, {} cells", _LEVEL, partial(inputs.level, suffix=".png")),
    _reader("Tiled, {} cells", _LEVEL, inputs.tiled),
    _reader("maze of {} rooms", 10_000, inputs.rooms),
    _reader("the preview, {} cells", _LEVEL, inputs.doubtful, legend="a=wall,b=floor"),
    _reader("edge list, {} nodes", _GRAPH, inputs.graph_as("edges.csv")),
    _reader("neighbours in JSON, {} nodes", _GRAPH, inputs.graph_as("neighbours.json")),
    _reader("neighbours in Python, {} nodes", 1000, inputs.graph_as("program.py")),
    _reader("adjacency matrix, {} nodes", 100, inputs.graph_as("matrix.csv")),
    _reader("GraphML, {} nodes", _GRAPH, inputs.graph_as("graph.graphml")),
    _reader("GML, {} nodes", 1000, inputs.graph_as("graph.gml")),
    _reader("DOT, {} nodes", 50, inputs.graph_as("graph.dot")),
    _export("lesson page, {} cells", 400, ".html", "Lesson"),
    _export("PDF, a page a step, {} cells", 16, ".pdf", "A page a step", steps=(1, 1000)),
    Feature(
        "notebook player, {} cells",
        400,
        inputs.level,
        library=lambda case: solve(load(case.file), "ucs")._repr_html_(),
    ),
    Feature("sheet of {} questions", 3, str, "question --count {size} -o sheet.pdf"),
    Feature("marking a folder of {}", 1, inputs.submissions, "check {file} --like ucs"),
    Feature(
        "a quiz's answer at step {}",
        10_000,
        lambda steps: inputs.level(2 * steps),
        acts=_answer,
        board=_its_map(algorithm="ucs"),
        before=_ask_at_step,
    ),
    _log("playing a log, {} events", inputs.logged, ".jsonl"),
    _log("the same in YAML", inputs.logged_in_yaml, ".trace.yaml"),
    Feature(
        "checking a log, {} events",
        50_000,
        inputs.logged,
        "check {size}.jsonl --map {file} --like ucs",
        acts=lambda window, case: ["Learn", "Uniform"],
        board=lambda case: load(case.file).using(algorithm=f"{case.size}.jsonl"),
    ),
    _export("writing a log, {} cells", 40_000, ".jsonl", "As a log"),
    Feature(
        "ROS map with a radius, {} cells",
        _LEVEL,
        partial(inputs.level, suffix=".yaml"),
        "export {file} --radius 1.5 -o margin.png",
        lambda case: export(load(case.file), "margin.png", radius=1.5),
        lambda window, case: ["Maps", "Endpoints", key("tab"), key("tab"), *fill("1.5")],
        lambda case: with_endpoints(load(case.file).in_units(radius=1.5)).in_units(radius=0),
    ),
    _search("smoothing, {} cells", _LEVEL, inputs.level, smooth=True, moves=8),
    Feature(
        "distance overlay, {} cells",
        _LEVEL,
        inputs.level,
        "export {file} --overlay distance -o distance.png",
        lambda case: export(case.file, "distance.png", overlay="distance"),
        lambda window, case: [partial(setattr, window.context.board, "overlay", "distance")],
        _its_map(),
    ),
    Feature(
        "bench, {} queries", 20, lambda _: inputs.level(_LEVEL), "bench {file} --random {size}"
    ),
    _search("landmarks, {} cells", _LEVEL, inputs.level, heuristic="landmarks"),
    _search("D* Lite's walk, {} cells", 10_000, inputs.level, algorithm="dstar-lite", sight=5),
    _search("repeated A*'s walk", 10_000, inputs.level, algorithm="repeated-astar", sight=5),
]

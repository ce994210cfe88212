"""Find a small map on which an algorithm, with these settings, misses the best path."""

import argparse

from visualizer import formats
from visualizer.cli import options, scenes
from visualizer.world.graph import Graph
from visualizer.world.numbers import show
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings


def add_options(parser: options.Parser) -> None:
    options.add_search(parser)
    add = parser.add_argument
    add("--graph", action="store_true", help="look for a graph rather than a grid")
    add("--seed", type=int, default=0, metavar="N", help="each gives another map; default: 0")
    add("-o", "--output", metavar="FILE", help="save the map; .json keeps the settings too")


def run(arguments: argparse.Namespace) -> int:
    from visualizer.teach.counterexample import find_counterexample

    scenes.check_output(arguments.output)
    settings = Settings(**options.one_algorithm(arguments))
    finding = find_counterexample(settings, seed=arguments.seed, graph=arguments.graph)
    drawing = _drawn(finding.scene) + "\n" if finding.scene else ""
    scenes.show_and_save(drawing + finding.message, finding.scene, arguments.output)
    return 0 if finding.scene else 1


def _drawn(scene: Scene) -> str:
    text, graph = formats.to_text(scene)[0], scene.world
    if isinstance(graph, Graph):
        start, target = map(graph.label, scene.endpoints())
        h = ", ".join(f"{graph.label(node)} {show(value)}" for node, value in graph.h.items())
        text += f"start {start}, target {target}\n" + (f"h: {h}\n" if h else "")
    return text

"""Find a small map on which an algorithm, with these settings, misses the best path."""

import argparse
from dataclasses import replace

from visualizer.cli import options, scenes, terminal
from visualizer.world.settings import Settings


def add_options(parser: options.Parser) -> None:
    options.add_search(parser, timed=False)
    add = parser.add_argument
    add("--graph", action="store_true", help="look for a graph rather than a grid")
    add("--seed", type=int, default=0, metavar="N", help="each gives another map; default: 0")
    add("-o", "--output", metavar="FILE", help="save the map; .json keeps the settings too")


def run(arguments: argparse.Namespace) -> int:
    from visualizer.classroom.counterexample import find_counterexample
    from visualizer.classroom.kinds import exercise_on

    scenes.check_output(arguments.output)
    settings = Settings().changed(**{"algorithm": "greedy"} | options.one_algorithm(arguments))
    with terminal.progress_bar("Looking for a map"):
        finding = find_counterexample(settings, seed=arguments.seed, graph=arguments.graph)
    drawing = "\n".join(exercise_on(finding.scene).lines()) + "\n\n" if finding.scene else ""
    question = finding.scene and replace(finding.scene, is_question=True)
    scenes.show_and_save(drawing + finding.message, question, arguments.output)
    return 0 if finding.scene else 1

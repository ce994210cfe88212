"""Check heuristics against the true cost: admissible, consistent, and which dominates which.

With no --heuristic, all that suit the map are checked. A puzzle is explored from its start.
"""

import argparse

from visualizer.cli import options, scenes, terminal
from visualizer.explain.heuristic_report import check_heuristics
from visualizer.explain.heuristic_report.as_json import as_json
from visualizer.explain.heuristic_report.checking import ROWS
from visualizer.explain.heuristic_report.wording import as_text
from visualizer.world.estimating.heuristics import LANDMARKS


def add_options(parser: options.Parser) -> None:
    options.add_map(parser)
    group = parser.add_argument_group("what is checked", argument_default=argparse.SUPPRESS)
    options.add_heuristics(group)
    options.add_rules(group)
    parser.add_argument(
        "--rows", type=options.count, default=ROWS, metavar="N", help=f"of the table ({ROWS})"
    )
    options.add_json(parser)
    parser.set_defaults(algorithm=[])


def run(arguments: argparse.Namespace) -> int:
    scene = scenes.load_map(arguments).using(**options.one_algorithm(arguments))
    prepared = ""
    if LANDMARKS in arguments.heuristics:
        guided = scene.using(algorithm="astar", heuristic=LANDMARKS)
        if seconds := scenes.prepare_landmarks(guided):
            prepared = f"\n\nThe landmarks took {terminal.duration(seconds)} of preparation."
    with terminal.progress_bar("Checking") as progress:
        report = check_heuristics(scene, arguments.heuristics, arguments.rows, progress)
    if arguments.json:
        terminal.say_json(as_json(report))
    else:
        terminal.say(as_text(report) + prepared)
    return 0

"""Write a maze whose start and target are far apart and joined by a path."""

import argparse

from visualizer import formats
from visualizer.cli import options, scenes, terminal
from visualizer.world import mazes


def add_options(parser: options.Parser) -> None:
    add = parser.add_argument
    add("kind", metavar="KIND", type=str.lower, help=", ".join(mazes.KINDS))
    add("--size", type=options.size, default=(21, 41), metavar="ROWSxCOLS", help="default: 21x41")
    add("--seed", type=int, default=0, metavar="N", help="each gives another maze; default: 0")
    add("-o", "--output", metavar="FILE", help="default: print the maze as text")


def run(arguments: argparse.Namespace) -> int:
    scenes.check_output(arguments.output)
    rows, columns = arguments.size
    with terminal.progress_bar("Making the maze"):
        scene = mazes.generate(arguments.kind, rows, columns, arguments.seed).scene
    if arguments.output:
        scenes.save_map(scene, arguments.output)
    else:
        terminal.say(formats.to_text(scene)[0], end="")
    return 0

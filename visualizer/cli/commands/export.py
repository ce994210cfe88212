"""Write a file of the kind that its suffix names.

.html                            a lesson: the search to step through in a browser
.gif .webp                       the search as an animation
.png .svg                        one step
.pdf                             one step, or a page for each of --steps
.jsonl .trace.yaml .trace.json   the search as a log of events
.md .tex                         the table of steps
.json .txt .csv .map .graphml    the map
.pgm, or .png with --as-map      the map as a picture, one pixel to a cell
.yaml                            the map for ROS, with its .pgm beside it
.csv .json with --waypoints      the path that is found
"""

import argparse
from dataclasses import fields
from pathlib import Path

from visualizer.cli import options, scenes, terminal
from visualizer.errors import InputError
from visualizer.exporting import WRITERS, Writer, write_file, writer_for
from visualizer.render.export import ExportOptions
from visualizer.render.export.subjects import Subject


def add_options(parser: options.Parser) -> None:
    options.add_map(parser)
    options.add_search(parser, several=True)
    parser.add_argument("-o", "--output", metavar="FILE", required=True, help="the file to write")
    options.add_steps(parser)
    parser.add_argument("--waypoints", action="store_true", help="write the path, not the map")
    parser.add_argument("--as-map", action="store_true", help="write the map, not a figure")
    add = parser.add_argument_group("pictures (several --algorithm make a comparison)").add_argument
    add(
        "--step", type=options.count, metavar="N", help="of a .png, .svg or .pdf; default: the last"
    )
    add("--seconds", type=options.seconds, help="the length of an animation")
    add("--lists", action="store_true", help="show the opened and closed lists too")
    add("--view", choices=("grid", "graph", "state", "tree"))
    add("--size", type=options.size, metavar="WIDTHxHEIGHT", help="in pixels")
    add("--dark", action="store_true", help="use the dark theme")
    add(
        "--overlay",
        choices=("h", "g", "order", "overestimates", "distance"),
        help="shade the nodes",
    )
    add("--expansions", action="store_true", help="of a walk: a step for each cell of a plan too")
    add("--best-path", action="store_true", help="draw the best path too")


def run(arguments: argparse.Namespace) -> int:
    path, given = Path(arguments.output), vars(arguments)
    chosen = ExportOptions(**{option.name: given[option.name] for option in fields(ExportOptions)})
    writer = writer_for(path, chosen, spell=lambda name: "--" + name.replace("_", "-"))
    if arguments.time_limit and writer.shows != "one search":
        suited = ", ".join(suffix for suffix in WRITERS if WRITERS[suffix].shows == "one search")
        raise InputError(f"--time-limit applies to {suited}, not to {path.suffix.lower()}")
    subjects = _subjects(arguments, writer)
    with terminal.progress_bar("Exporting") as progress:
        remarks = write_file(subjects, path, chosen, progress)
    terminal.warn(*remarks)
    terminal.say(f"Wrote {arguments.output}")
    return 0


def _subjects(arguments: argparse.Namespace, writer: Writer) -> list[Subject]:
    if writer.shows == "one search":
        return [scenes.searched_or_walking(arguments)]
    is_map = writer.shows == "the map"
    each = [options.one_algorithm(arguments)] if is_map else options.each_algorithm(arguments)
    scene = scenes.load_map(arguments, needs_endpoints=False)  # a plain map needs none
    return [scene.using(**changes) for changes in each]

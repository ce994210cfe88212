"""Print the table of steps: what was selected, and both lists afterwards."""

import argparse
from pathlib import Path

from visualizer.cli import options, scenes, terminal
from visualizer.explain.step_table import FORMAT_BY_SUFFIX, FORMATS, write_table
from visualizer.formats.atomic import write_atomically
from visualizer.formats.encoding import encoded


def add_options(parser: options.Parser) -> None:
    options.add_map(parser)
    options.add_search(parser)
    parser.add_argument("--format", choices=FORMATS, help="default: by the suffix of -o, or table")
    parser.add_argument(
        "--json", dest="format", action="store_const", const="json", help="--format json"
    )
    options.add_steps(parser)
    parser.add_argument("-o", "--output", metavar="FILE", help="write to a file")


def run(arguments: argparse.Namespace) -> int:
    output = arguments.output
    format = arguments.format or FORMAT_BY_SUFFIX.get(Path(output or "").suffix.lower(), "table")
    search = scenes.searched(arguments)
    trace, remarks = search.trace, search.scene.remarks
    with terminal.progress_bar("Writing the table"):
        text, cuts = write_table(trace, format, arguments.steps, arguments.paths, remarks)
    if output:
        write_atomically(output, encoded(text, format))
        terminal.say(f"Wrote {output}")
    elif format == "table":
        terminal.say(text, end="")
    else:
        terminal.say_document(text)
    if output or format != "table":  # the note in the table may never be seen
        terminal.warn(*cuts)
    return scenes.exit_status(trace)

"""The part of `check` that takes another program's log."""

import argparse

from visualizer.cli import options, scenes, terminal
from visualizer.errors import InputError


def add_options(parser: options.Parser) -> None:
    add = parser.add_argument_group("a log, with --like").add_argument
    add("--map", dest="logs_map", metavar="MAP", help="the map that was searched")


def passes(arguments: argparse.Namespace) -> bool:
    from visualizer.classroom.log_check import check_log

    log = arguments.map
    if arguments.logs_map is None:
        raise InputError(f"a log is checked against its map: searchscope check {log} --map MAP")
    if arguments.selected is not None or arguments.output or arguments.format == "csv":
        raise InputError("--selected, -o and --format csv are not for a log")
    changes = options.one_algorithm(arguments)
    like = arguments.like or changes.pop("algorithm", None)
    if other := changes.keys() - {"moves", "cut_corners", "algorithm"}:
        option = min(other).replace("_", "-")
        raise InputError(f"--{option} does not apply to a log: any standard convention passes")
    if like is None:
        terminal.warn("Checking it as A*; --like names another algorithm.")
    on_map = argparse.Namespace(**vars(arguments) | {"map": arguments.logs_map, "algorithm": []})
    scene = scenes.load_map(on_map, needs_endpoints=False).using(**changes)
    with terminal.progress_bar("Checking") as progress:
        finding = check_log(log, scene, like or "astar", changes.get("moves"), progress)
    if arguments.format == "json":
        told = {name: value for name, value in finding._asdict().items() if name != "node"}
        terminal.say_json({"file": log, "passed": finding.passed} | told)
    else:
        terminal.say("\n".join([finding.message, *finding.remarks]))
    return finding.passed

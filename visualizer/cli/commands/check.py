"""Check a hand trace, an algorithm of your own, a folder of them, or an engine's log.

searchscope check MAP --algorithm greedy --selected S,B,E
searchscope check mine.py --like astar
searchscope check FOLDER --like astar -o check_folder.csv
searchscope check run.jsonl --map level.map --like astar
"""

import argparse
from pathlib import Path

from visualizer import formats
from visualizer.cli import options, scenes, terminal
from visualizer.cli.commands import check_log
from visualizer.errors import InputError
from visualizer.formats.guard import program_files, protect
from visualizer.world.scene import is_log, is_python


def add_options(parser: options.Parser) -> None:
    options.add_map(
        parser, metavar="MAP|FILE.py|FOLDER|LOG", help="a map, code with search(problem), or a log"
    )
    options.add_search(parser, timed=False)
    add = parser.add_argument_group("a hand trace").add_argument
    add("--selected", metavar="S,B,E", help="with semicolons between nodes that contain commas")
    add("--strict", action="store_true", help="demand all the current conventions")
    add = parser.add_argument_group("a .py file, or a folder of them").add_argument
    add("--like", metavar="NAME", help="astar (the default), bfs, dfs, ucs or greedy")
    add("--seed", type=int, default=0, metavar="N", help="each gives other maps; default: 0")
    add("--time-limit", type=options.seconds, metavar="SECONDS", help="of work on one map (2)")
    add("--jobs", type=options.count, metavar="N", help="files at a time; default: one a processor")
    add("--format", choices=("table", "csv", "json"), help="default: by the suffix of -o, or table")
    add("--json", dest="format", action="store_const", const="json", help="--format json")
    add("-o", "--output", metavar="FILE", help="save a folder's marks, or a file's failing map")
    check_log.add_options(parser)


def run(arguments: argparse.Namespace) -> int:
    if is_log(arguments.map) or arguments.logs_map:
        return 0 if check_log.passes(arguments) else 1
    if arguments.map and arguments.selected is None and Path(arguments.map).is_dir():
        from visualizer.cli.commands.check_folder import mark_folder

        passed = mark_folder(arguments, _like(arguments))
    else:
        is_code = is_python(arguments.map) and (arguments.selected is None or arguments.like)
        passed = _check_code(arguments) if is_code else _check_trace(arguments)
    return 0 if passed else 1


def _check_trace(arguments: argparse.Namespace) -> bool:
    from visualizer.classroom.hand_trace import check_selected

    if arguments.like and arguments.map and not Path(arguments.map).exists():
        raise InputError(
            f"{arguments.map}: --like takes a .py file or a folder, and this is neither"
        )
    if arguments.like or arguments.output:
        raise InputError("--like and -o are for a .py file; a hand trace takes --algorithm")
    if arguments.jobs or arguments.format or arguments.time_limit:
        raise InputError("--jobs, --format, --json and --time-limit are for code")
    if arguments.selected is None:
        raise InputError("give the nodes in the order they are selected, as in --selected S,B,E")
    changes = options.one_algorithm(arguments)
    scene = scenes.load_map(arguments).using(**changes)
    with terminal.progress_bar("Checking"):
        report = check_selected(scene, arguments.selected, arguments.strict, binding=changes.keys())
    terminal.say(report.message)
    return report.passed


def _like(arguments: argparse.Namespace) -> str:
    if arguments.selected is not None:
        raise InputError("--selected is for a map; a .py file takes --like")
    if arguments.problem:
        raise InputError(
            "a .py algorithm is checked on maps. To judge its answer to your problem, run:"
            f" searchscope solve --problem {arguments.problem} -a {arguments.map}"
        )
    changes = options.one_algorithm(arguments)
    if changes.keys() - {"algorithm"}:
        raise InputError("a .py file is checked on maps with settings of their own: give none")
    if not (like := arguments.like or changes.get("algorithm")):
        like = "astar"
        terminal.warn("Checking it as A*; --like names another algorithm.")
    return str(like)


def _check_code(arguments: argparse.Namespace) -> bool:
    from visualizer.classroom.grading import check_code
    from visualizer.classroom.grading.marking import Mark
    from visualizer.cli.commands import check_folder

    file, like, output = Path(arguments.map), _like(arguments), arguments.output
    scenes.check_output(output)
    protect(program_files([arguments.map]), output)
    with terminal.progress_bar("Checking") as progress:
        grade = check_code(file, like, arguments.seed, progress, arguments.time_limit)
    if arguments.format:
        check_folder.show(
            [Mark(file.name, grade.passed, grade.fault, grade.remarks)], arguments.format
        )
        if grade.scene and output:
            terminal.warn(*formats.save(grade.scene, output))
    else:
        scenes.show_and_save("\n".join([grade.message, *grade.remarks]), grade.scene, output)
        if grade.scene and output and Path(output).suffix.lower() == ".json":
            terminal.say(f"To see your code go wrong on it: searchscope {output} -a {file}")
    return grade.passed

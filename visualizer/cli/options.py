"""The options that several commands share. One that is not given changes nothing."""

import argparse
import math
import re
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any, NoReturn

from visualizer.errors import InputError
from visualizer.formats.messages import located
from visualizer.search.registry import ALGORITHMS, as_walk, find_algorithm
from visualizer.user_code import TIME_LIMIT
from visualizer.world.courses import COURSES
from visualizer.world.estimating.heuristics import HEURISTICS
from visualizer.world.reading import KINDS, Reading
from visualizer.world.scene import is_external
from visualizer.world.settings import (
    GOAL_TESTS,
    GRAPH_ORDERS,
    KEEPS,
    MOVES,
    REPEATS,
    TIES,
    VISITS,
    Settings,
    as_fields,
)

Changes = dict[str, Any]  # to a scene's settings


class Parser(argparse.ArgumentParser):
    def __init__(self, **details: Any) -> None:
        formatter = argparse.RawDescriptionHelpFormatter
        super().__init__(allow_abbrev=False, formatter_class=formatter, **details)
        self.register("action", None, _Once)
        self._negative_number_matcher = re.compile(r"-\.?\d")  # so that -2,5 is not an option

    def error(self, message: str) -> NoReturn:
        advice = f"; see {self.prog} --help" if self.add_help else ""
        raise InputError(message.removeprefix("argument ") + advice)


class _Once(argparse.Action):
    """The rule for an option that takes one value: a second would silently replace the first."""

    def __call__(self, parser: Any, given: Any, value: Any, option: str | None = None) -> None:
        seen = vars(given).setdefault("seen", {})
        if seen.setdefault(self.dest, str(value)) != str(value):
            parser.error(f"{option} is given twice, as {seen[self.dest]} and as {value}")
        setattr(given, self.dest, value)


class _Heuristic(_Once):
    """A heuristic's name; or a file, whose table of h then becomes the map's default."""

    def __call__(self, parser: Any, given: Any, value: Any, option: str | None = None) -> None:
        is_file = value not in HEURISTICS and (re.search(r"[./\\]", value) or Path(value).is_file())
        if is_file and vars(given).setdefault("h_file", value) != value:
            parser.error(f"{option} takes one file, which may have a column for each table")
        if self.dest == "heuristics":
            given.heuristics = [*given.heuristics, "default" if is_file else value]
        elif not is_file:
            super().__call__(parser, given, value, option)


def add_map(parser: Parser, **details: Any) -> None:
    purpose = "a file, an example such as romania, or a puzzle such as 8-puzzle"
    details = {"metavar": "MAP", "nargs": "?", "help": purpose} | details
    parser.add_argument("map", **details)
    add = parser.add_argument_group("the map").add_argument
    add("--problem", metavar="FILE.py", help="your own problem, in place of MAP")
    add("--start", metavar="NODE", help="ROW,COL, a node's name, or a puzzle's state")
    add(
        "--shuffle",
        type=_depth_and_seed,
        metavar="N[:SEED]",
        help="start a puzzle N moves from its goal",
    )
    add("--target", action="append", default=[], metavar="NODE", help="repeat it for several")
    add(
        "--xy",
        action=argparse.BooleanOptionalAction,
        help="places are X,Y: column,row; metres on a ROS map; longitude,latitude on streets",
    )
    add("--radius", type=float, metavar="R", help="keep clear of walls: in metres, or in cells")
    add = parser.add_argument_group("reading the file").add_argument
    add("--as", dest="kind", choices=KINDS, help="for a file that fits several")
    add("--legend", default="", metavar="'x=wall,~=5'", help="what a grid's symbols mean")
    add("--wall", type=int, choices=(0, 1), help="the number that is a wall in a matrix")
    add("--layer", metavar="NAME", help="of a Tiled map; or one of the graphs in a file")
    add("--directed", action=argparse.BooleanOptionalAction, help="whether edges are one-way")
    add("--cost", metavar="NAME", help="the edges' attribute or column that is the cost")
    add("--positions", dest="positions_file", metavar="FILE", help="a table of each node's x and y")


def reading(arguments: argparse.Namespace) -> dict[str, Any]:
    """The fields of a `Reading`, from the options that `add_map` adds."""
    given = {field.name for field in fields(Reading)} & vars(arguments).keys()
    return {name: getattr(arguments, name) for name in given} | {"targets": tuple(arguments.target)}


def add_search(
    parser: Parser, several: bool = False, timed: bool = True, several_h: bool = False
) -> None:
    add = parser.add_argument_group("the algorithm").add_argument
    purpose = f"{', '.join(ALGORITHMS)}, a .py file, or a log such as run.jsonl"
    if several:
        purpose += "; repeat it for more, each with its own settings, as in astar:heuristic=zero"
    add("--algorithm", "-a", metavar="NAME", action="append", default=[], help=purpose)
    if timed:
        purpose = f"stop a .py algorithm after this long ({TIME_LIMIT:g})"
        add("--time-limit", type=seconds, metavar="SECONDS", help=purpose)
    _add_settings(parser, several_h)


def add_heuristics(group: argparse._ActionsContainer) -> None:
    purpose = "repeat it for several, or give all"
    details: dict[str, Any] = {"dest": "heuristics", "action": _Heuristic, "default": []}
    group.add_argument("--heuristic", metavar="NAME", help=purpose, **details)


def add_moves(group: argparse._ActionsContainer) -> None:
    add, switch = group.add_argument, argparse.BooleanOptionalAction
    add("--moves", type=int, choices=MOVES, help="8 on Moving AI and ROS maps")
    add("--cut-corners", action=switch, help="a diagonal needs only one free cell beside it")


def add_sight(group: argparse._ActionsContainer) -> None:
    purpose = f"walk an agent that sees N cells around it ({Settings.sight})"
    group.add_argument("--sight", type=count, metavar="N", help=purpose)


def add_rules(group: argparse._ActionsContainer) -> None:
    """The settings that decide which states and moves there are."""
    add_moves(group)
    add = group.add_argument
    add("--visit", choices=VISITS, help="reach any one target, or all of them")
    add("--max-states", type=count, metavar="N", help=f"of a puzzle ({Settings.max_states:,})")


def _add_settings(parser: Parser, several_h: bool = False) -> None:
    title = "settings (default: those saved in the map, else the first value)"
    group = parser.add_argument_group(title, argument_default=argparse.SUPPRESS)
    add, switch = group.add_argument, argparse.BooleanOptionalAction
    add("--course", choices=(*COURSES, "default"), help="its conventions, versions and words")
    add_rules(group)
    add("--order", metavar="RDLU", help=f"of children; on a graph, {', '.join(GRAPH_ORDERS)}")
    add("--repeats", choices=REPEATS, help="what becomes of a node that is reached again")
    add("--ties", choices=TIES, help="which of equal priorities is selected")
    add("--goal-test", choices=GOAL_TESTS, help="test a node when selected, or when opened")
    if several_h:
        add_heuristics(group)
    else:
        names = f"default, {', '.join(HEURISTICS)}, the map's own, or a file of h"
        add("--heuristic", action=_Heuristic, metavar="NAME", help=names)
    add("--reopen", action=switch, help="A* reopens a closed node that it reaches more cheaply")
    add("--weight", type=float, metavar="W", help="of h, in weighted A* (2)")
    add("--width", type=count, metavar="K", help="of the beam (3)")
    add("--keep", choices=KEEPS, help="what the beam keeps: the best h, f, or h of each level")
    add("--backtrack", action=switch, help="hill climbing goes back to try the other children")
    add("--depth", type=int, metavar="N", help=f"of depth-limited search ({Settings.depth})")
    add_sight(group)
    add("--smooth", action=switch, help="on a grid, pull the path straight afterwards")
    add("--max-steps", type=_or_default(count), metavar="N", help="give up after N steps")


def add_json(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead")


def add_steps(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--steps", type=step_range, metavar="A-B", help="only these steps")
    parser.add_argument("--paths", action="store_true", help="list each entry as its whole path")


def each_algorithm(arguments: argparse.Namespace) -> list[Changes]:
    """The changes asked for with each --algorithm, or the shared ones if there is none."""
    shared = _changes(arguments)
    each = [shared | _own_changes(text) for text in arguments.algorithm] or [shared]
    return [as_walk(changes, Settings()) if "sight" in changes else changes for changes in each]


def one_algorithm(arguments: argparse.Namespace) -> Changes:
    if len(arguments.algorithm) > 1:
        raise InputError("give one --algorithm here; compare takes several")
    return each_algorithm(arguments)[0]


def _changes(arguments: argparse.Namespace) -> Changes:
    names = {setting.name for setting in fields(Settings)} - {"algorithm"}
    given = {name: value for name, value in vars(arguments).items() if name in names}
    changes = as_fields(given)
    Settings(**changes)  # refuses a bad value before any work is done
    return changes


def _own_changes(text: str) -> Changes:
    """
    >>> _own_changes("dijkstra:ties=last,cut-corners")
    {'ties': 'last', 'cut_corners': True, 'algorithm': 'ucs'}
    """
    name, own = (text, "") if is_external(text) or ":" not in text else text.rsplit(":", 1)
    parser = Parser(add_help=False)
    _add_settings(parser)
    with located(f"--algorithm {text}"):
        given = [f"--{item.strip().replace('_', '-')}" for item in own.split(",") if item]
        changes = _changes(parsed := parser.parse_args(given))
        if "h_file" in parsed:
            raise InputError("give a file of h as --heuristic FILE")
    return changes | {"algorithm": name if is_external(name) else find_algorithm(name).name}


def count(text: str) -> int:
    if not re.fullmatch(r"\d{1,18}", text) or not int(text):
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not '{text}'")
    return int(text)


def seconds(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"expected a time above 0, not '{text}'")
    return float(text)


def size(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"(\d{1,18})\s*[xX×]\s*(\d{1,18})", text)):
        raise argparse.ArgumentTypeError(f"expected two numbers such as 21x41, not '{text}'")
    return int(found[1]), int(found[2])


def step_range(text: str) -> range:
    """
    >>> step_range("3-5"), step_range("7"), step_range("9-").start
    (range(3, 6), range(7, 8), 9)
    """
    first, dash, last = text.partition("-")
    steps = range(count(first), (count(last) if last else 2**62 if dash else int(first)) + 1)
    if not steps:
        raise argparse.ArgumentTypeError(f"'{text}' ends before it begins")
    return steps


def _depth_and_seed(text: str) -> tuple[int, str]:
    depth, _, seed = text.partition(":")
    return count(depth), seed


def _or_default(read: Callable[[str], int]) -> Callable[[str], int | str]:
    return lambda text: text if text == "default" else read(text)

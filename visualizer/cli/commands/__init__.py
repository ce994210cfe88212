"""The commands, and choosing one. Each is a file with `add_options` and `run`."""

import argparse
from collections.abc import Callable
from importlib import import_module
from typing import Any

from visualizer.cli import terminal
from visualizer.cli.options import Parser
from visualizer.errors import InputError
from visualizer.world.names import hint

COMMANDS = {
    "solve": "print the map with its path, and the figures",
    "walk": "walk an agent that sees only what is near it, and replans",
    "trace": "print the table of steps",
    "compare": "run several algorithms or heuristics on one map",
    "heuristics": "check heuristics: admissible, consistent, and which dominates",
    "bench": "run a Moving AI scenario file against its published lengths",
    "generate": "write a maze",
    "export": "write an animation, a picture, a table or the map in another format",
    "check": "check a hand trace, or an algorithm in a .py file",
    "counterexample": "find a small map on which an algorithm is not optimal",
    "question": "write exercises of equal difficulty, and their key",
}


def parse(argv: list[str]) -> tuple[Callable[[argparse.Namespace], int], argparse.Namespace]:
    """Without a command, the arguments are those of the window."""
    name = argv[0] if argv and argv[0] in COMMANDS else None
    command = import_module(f"{__name__}.{name or 'window'}")
    if name:
        parser = Parser(prog=f"searchscope {name}", description=command.__doc__)
    else:
        listing = "".join(f"\n  {name:16}{purpose}" for name, purpose in COMMANDS.items())
        parser = Parser(
            prog="searchscope",
            usage="%(prog)s [MAP] [options]\n       %(prog)s COMMAND ... (each has its own --help)",
            description=f"A debugger for graph search. {command.__doc__}\n\ncommands:{listing}",
        )
        parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
        if len(argv) > 1 and not argv[1].startswith("-") and not argv[0].startswith("-"):
            advice = hint(argv[0], COMMANDS) or f"; choose from {', '.join(COMMANDS)}"
            raise InputError(f"there is no command '{argv[0]}'{advice}")
    command.add_options(parser)
    arguments, unknown = parser.parse_known_args(argv[bool(name) :])
    if not name and arguments.map in COMMANDS and unknown:
        raise InputError(f"the command comes first: searchscope {arguments.map} ...")
    if unknown:
        parser.error(f"unexpected {' '.join(unknown)}")
    return command.run, arguments


class _Version(argparse.Action):
    """Looks the version up only when asked, because that is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *given: Any, **more: Any) -> None:
        import tomllib
        from importlib.metadata import version
        from pathlib import Path

        clone = Path(__file__).parents[3] / "pyproject.toml"
        project = tomllib.loads(clone.read_text("utf-8"))["project"] if clone.exists() else {}
        terminal.say(f"searchscope {project.get('version') or version('searchscope')}")
        parser.exit()

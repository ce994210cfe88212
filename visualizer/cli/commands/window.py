"""With no command, it opens the window."""

import argparse

from visualizer.cli import options, scenes
from visualizer.errors import InputError
from visualizer.formats.messages import located
from visualizer.world.scene import Scene, is_external, is_log


def add_options(parser: options.Parser) -> None:
    options.add_map(parser, nargs="?")
    options.add_search(parser, timed=False)


def run(arguments: argparse.Namespace) -> int:
    if arguments.map and arguments.problem:
        raise InputError("give a MAP, or --problem FILE.py, but not both")
    changes = options.one_algorithm(arguments)
    code = changes.pop("algorithm") if is_external(changes.get("algorithm", "")) else None

    def prepare(scene: Scene) -> Scene:
        with located(arguments.map or arguments.problem or "the board"):
            return scenes.posed(scene, arguments).using(**changes)

    from visualizer import app

    is_alone = is_log(code) and not arguments.problem  # it plays as a tree, unless it has a MAP
    return app.run(
        arguments.map or (code if is_alone else None),
        prepare,
        reading=options.reading(arguments),
        code=code,
        problem=arguments.problem,
    )

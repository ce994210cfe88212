"""Walk an agent that sees only what is near it, and plans again as it learns more."""

import argparse
from typing import Any

from visualizer.cli import options, scenes, terminal
from visualizer.cli.text.board import printable_space, text_board
from visualizer.cli.text.figures import cost_fields, show_cost
from visualizer.explain.walking.appraisal import WalkAppraisal, run_to_end
from visualizer.search.registry import as_walk
from visualizer.search.walking.walk import Walk
from visualizer.world.numbers import plain


def add_options(parser: options.Parser) -> None:
    options.add_map(parser)
    group = parser.add_argument_group("the agent", argument_default=argparse.SUPPRESS)
    add, purpose = group.add_argument, "dstar-lite repairs its plan (default); astar begins again"
    add("--algorithm", "-a", metavar="NAME", action="append", default=[], help=purpose)
    options.add_sight(group)
    options.add_moves(group)
    add("--order", metavar="RDLU", help="of a cell's neighbours")
    add("--max-steps", type=options.count, metavar="N", help="give up after N moves")
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    changes = options.one_algorithm(arguments)
    scene = scenes.load_map(arguments)
    walk = Walk(scene.using(**as_walk(changes, scene.settings)))
    with terminal.progress_bar("Walking") as progress:
        run_to_end(walk, progress)
    if arguments.json:
        terminal.say_json(_as_json(walk))
        return scenes.exit_status(walk)
    if board := text_board(walk.scene, walk, *printable_space()):
        board.show()
    terminal.say(terminal.columns(_figures(walk)))
    with terminal.progress_bar("Finding the best path") as progress:
        verdict = WalkAppraisal(walk).finish(progress)
    terminal.say(f"\n{verdict.headline}\n{verdict.reason}".rstrip())
    return scenes.exit_status(walk)


def _as_json(walk: Walk) -> dict[str, Any]:
    world = walk.scene.world
    return {
        "status": walk.status,
        "path": list(map(world.for_json, walk.path_places.tolist())),
        **cost_fields(walk.cost, walk.path_places, world),
        "plans": walk.plans,
        "expanded": walk.expanded,
        "walked": plain(walk.walked),
        "seconds": walk.seconds,
        "algorithm": walk.settings.algorithm,
        "sight": walk.settings.sight,
        "reason": walk.outcome.reason or None,
        "remarks": walk.scene.remarks,
    }


def _figures(walk: Walk) -> list[tuple[str, str]]:
    cost = show_cost(walk.walked, walk.path_places, walk.scene.world)
    return [
        ("algorithm", walk.algorithm.title),
        ("sight", str(walk.settings.sight)),
        ("status", walk.status),
        ("moves", f"{len(walk) - 1:,}"),
        ("walked" if walk.cost is None else "cost", cost),
        ("plans", f"{walk.plans:,}"),
        ("expanded", f"{walk.expanded:,}"),
        ("time", terminal.duration(walk.seconds)),
    ]

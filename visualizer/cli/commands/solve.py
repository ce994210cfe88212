"""Search a map, and print it with the path, the figures and a verdict."""

import argparse
from typing import Any

from visualizer.cli import options, scenes, terminal
from visualizer.cli.text.board import printable_space, text_board
from visualizer.cli.text.figures import cost_fields, show_cost, show_time
from visualizer.cli.text.state_rows import start_and_end
from visualizer.cli.text.watch import watch
from visualizer.explain.nearness import describe_nearest
from visualizer.explain.results import seconds_of
from visualizer.search.record.trace import Trace
from visualizer.world.nearest import Nearest, nearest_reachable
from visualizer.world.numbers import plain
from visualizer.world.scene import Scene

_MOST_LISTED = 40  # nodes of the path


def add_options(parser: options.Parser) -> None:
    options.add_map(parser)
    options.add_search(parser)
    output = parser.add_mutually_exclusive_group()
    options.add_json(output)
    output.add_argument("--watch", action="store_true", help="play the search in the terminal")


def run(arguments: argparse.Namespace) -> int:
    search = scenes.searched(arguments, is_for_answer=not arguments.watch)
    scene, trace = search.scene, search.trace
    with terminal.progress_bar("Finding the nearest cell"):
        nearest = nearest_reachable(scene) if trace.status == "no path" else None
    if arguments.json:
        terminal.say_json(_as_json(scene, trace, nearest))
        return scenes.exit_status(trace)
    if arguments.watch:
        watch(scene, trace)
    else:
        _print_board(scene, trace, nearest)
    terminal.say(terminal.columns(_figures(scene, trace, nearest)))
    with terminal.progress_bar("Finding the best path") as progress:
        verdict = search.finish(progress)
    terminal.say(f"\n{verdict.headline}\n{verdict.reason}".rstrip())
    return scenes.exit_status(trace)


def _as_json(scene: Scene, trace: Trace, nearest: Nearest | None) -> dict[str, Any]:
    world, extras = scene.world, dict[str, Any]()
    if trace.smoothed:
        extras["unsmoothed_cost"] = plain(trace.search_cost or 0)
    if nearest:
        place, distance = world.for_json(nearest.node), plain(nearest.distance)
        extras["nearest"] = {"node": place, "distance": distance}
    return {
        "status": trace.status,
        "path": list(map(trace.problem.names.for_json, trace.path_nodes)),
        **({"actions": _actions(trace)} if trace.problem.most_states else {}),
        **cost_fields(trace.cost, trace.path_places, world),
        **extras,
        "expanded": trace.expanded,
        "generated": trace.generated,
        "seconds": seconds_of(trace),
        "preparation_seconds": trace.problem.preparation,
        "heuristic": trace.heuristic,
        "steps": len(trace),
        "algorithm": trace.settings.algorithm,
        "reason": trace.outcome.reason or None,
        "remarks": scene.remarks,
    }


def _actions(trace: Trace) -> list[object]:
    """As JSON can hold them; none unless the problem names its moves."""
    actions = trace.actions if trace.problem.most_states else []
    return [each if isinstance(each, str | int | None) else str(each) for each in actions]


def _print_board(scene: Scene, trace: Trace, nearest: Nearest | None) -> None:
    space = printable_space()
    if (board := text_board(scene, trace, *space)) is None:
        if rows := start_and_end(trace, *space):
            terminal.say(rows + "\n")
        return
    if nearest:
        board.mark(nearest.node, "!")
    board.show()


def _figures(scene: Scene, trace: Trace, nearest: Nearest | None) -> list[tuple[str, str]]:
    cost = show_cost(trace.cost, trace.path_places, scene.world)
    is_timed = seconds_of(trace) is not None
    found = [("path", _path(trace)), ("cost", cost)]
    if actions := [str(action) for action in _actions(trace) if action is not None]:
        more = f", … ({len(actions):,} in all)" * (len(actions) > _MOST_LISTED)
        found.insert(1, ("actions", ", ".join(actions[:_MOST_LISTED]) + more))
    return [
        ("algorithm", trace.algorithm.title),
        *([("heuristic", trace.heuristic)] if trace.heuristic else []),
        ("status", trace.status),
        *(found if trace.status == "found" else []),
        *([("nearest", describe_nearest(scene, nearest))] if nearest else []),
        ("expanded", f"{trace.expanded:,}"),
        ("generated", f"{trace.generated:,}"),
        *[("time", show_time(trace.seconds, trace.problem.preparation))] * is_timed,
    ]


def _path(trace: Trace) -> str:
    nodes, label = trace.path_nodes, trace.label
    whole = trace.problem.names.for_json(nodes[-1]) if nodes else None
    if isinstance(whole, str) and whole != label(nodes[-1]):  # too long to be its name
        return f"… → {whole}  ({len(nodes):,} nodes; --json lists them all)"
    if len(nodes) > _MOST_LISTED:
        ends = (" → ".join(map(label, part)) for part in (nodes[:3], nodes[-3:]))
        return f"{' → … → '.join(ends)}  ({len(nodes):,} nodes; --json lists them all)"
    names = list(map(label, nodes))
    return (" " if all(len(name) == 1 for name in names) else " → ").join(names)

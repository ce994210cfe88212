"""A map, made ready for the logs that a command is to play on it."""

import argparse
from dataclasses import replace
from pathlib import Path

from visualizer.cli import terminal
from visualizer.cli.options import each_algorithm
from visualizer.errors import InputError
from visualizer.world.scene import Scene, is_log


def logs_in(arguments: argparse.Namespace) -> list[str]:
    names = (changes.get("algorithm", "") for changes in each_algorithm(arguments))
    return list(dict.fromkeys(filter(is_log, names)))


def with_logs(scene: Scene, arguments: argparse.Namespace) -> Scene:
    """It takes their endpoints and moves, so that every other search compares with them."""
    names = logs_in(arguments) or list(filter(is_log, [scene.settings.algorithm]))
    if not names:
        return scene
    from visualizer.formats.logs.played import play_log

    for name in names:
        with terminal.progress_bar(f"Reading {Path(name).name}") as progress:
            log = play_log(scene, name, progress)
        is_settled = bool(scene.logs)
        other_start = (is_settled or arguments.start) and log.start != scene.start
        other_target = (is_settled or arguments.target) and set(log.targets) != set(scene.targets)
        if other_start or other_target:
            start, target = map(scene.world.label, (log.start, log.targets[0]))
            rival = Path(names[0]).name if is_settled else "--start and --target"
            raise InputError(f"{Path(name).name} searches from {start} to {target}, unlike {rival}")
        remarks = [f"{Path(name).name}: {remark}" for remark in log.remarks]
        if log.moves != scene.settings.moves and not getattr(arguments, "moves", None):
            remarks.append(f"{Path(name).name}: It shows {log.moves} moves, so the map has those.")
        scene = log.with_its_moves(log.between_its_ends(scene))
        scene = replace(scene, logs={**scene.logs, name: log}, remarks=(*scene.remarks, *remarks))
    return scene

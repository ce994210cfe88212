"""Reads and writes the scene file: JSON that holds a whole scene, one row or edge to a line."""

import json
import re
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from visualizer.errors import InputError
from visualizer.formats.kinds import STORAGE
from visualizer.formats.losses import Written
from visualizer.formats.messages import located, quoted
from visualizer.formats.scenes.json_fields import each_of, expect, fields, one_or_several
from visualizer.formats.source import Source
from visualizer.formats.text.json_text import is_object, parse_json
from visualizer.world.estimating import heuristics
from visualizer.world.names import hint
from visualizer.world.puzzles.tour import TOUR_HEURISTICS
from visualizer.world.scene import MOST_PANES, Scene
from visualizer.world.settings import WALKS, Settings

VERSION = 2
_VERSION = re.compile(r'"version"\s*:')
_WORLD = re.compile(r'"(grid|graph|puzzle)"\s*:\s*\{')
_UNITS = "xy", "radius"
_KEYS = (
    "version",
    "note",
    "wrong_step",
    "question",
    "start",
    "target",
    "targets",
    "settings",
    "panes",
    *STORAGE,
    *_UNITS,
)
# What a setting that was left out meant in version 1, whatever its default is now.
_VERSION_1_SETTINGS = {
    "algorithm": "greedy",
    "moves": 4,
    "cut_corners": False,
    "order": "RDLU",
    "ties": "nearest",
    "goal_test": "expand",
    "reopen": True,
    "weight": 2.0,
    "width": 3,
}
_one_line = json.JSONEncoder(ensure_ascii=False).encode


def dumps(scene: Scene) -> str:
    world = scene.world
    document: dict[str, Any] = {"version": VERSION, "note": scene.note or None}
    document["wrong_step"] = scene.wrong_step if scene.wrong_step and scene.note else None
    document["question"] = scene.is_question or None
    part = STORAGE[world.kind].to_json(world)
    document["start"] = None if scene.start is None else world.address(scene.start)
    document |= one_or_several("target", list(map(world.address, scene.targets)))
    document |= {name: getattr(world, name, None) or None for name in _UNITS}
    document["settings"], *document["panes"] = map(_settings_to_json, scene.built_in_searches)
    document[world.kind] = part
    return _lay_out(document, "") + "\n"


def loads(text: str) -> Scene:
    document = _parse(text)
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise InputError(f'this JSON is not a Searchscope scene, which has "version": {VERSION}')
    if version > VERSION:
        raise InputError(f"this scene is version {version}: it needs a newer Searchscope")
    if version == 1:
        document = _from_version_1(document)
    fields(document, "the scene", _KEYS)
    if len(kinds := STORAGE.keys() & document) != 1:
        raise InputError("a scene has either " + " or ".join(f'a "{kind}"' for kind in STORAGE))
    kind = kinds.pop()
    scene = Scene(
        STORAGE[kind].from_json(document[kind]),
        settings=_read_settings(document.get("settings", {}), '"settings"'),
        panes=_read_panes(document.get("panes", [])),
        note=expect(document.get("note", ""), str, '"note"'),
        wrong_step=max(expect(document.get("wrong_step", 0), int, '"wrong_step"'), 0),
        is_question=expect(document.get("question", False), bool, '"question"'),
    )
    targets = (_read_place(place, "target") for place in each_of(document, "target"))
    scene = scene.between(_read_place(document.get("start"), "start"), *targets)
    # Only now: the file's endpoints are rows and columns, and may lie in the margin.
    scene = scene.in_units(expect(document.get("xy", False), bool, '"xy"'), document.get("radius"))
    for search in scene.searches:
        if search.visit != "all" or search.heuristic not in TOUR_HEURISTICS:
            heuristics.choose(search.heuristic, scene.world, scene.targets)  # refuses a stranger
    return scene


def is_meant(text: str) -> bool:
    """Whether it is JSON that was meant as a scene, rather than some other program's."""
    return is_object(text) and bool(_VERSION.search(text) and _WORLD.search(text))


def is_scene(text: str) -> bool:
    """Whether the text is laid out as a scene of a known version, valid or not."""
    document = _parse(text)
    is_known = document.get("version") in range(1, VERSION + 1)
    return is_known and any(kind in document for kind in STORAGE)


def read(source: Source) -> Scene:
    return loads(source.text)


def write(scene: Scene) -> Written:
    lost = [
        f"A scene names built-in algorithms only, so it opens with {saved.algorithm} "
        f"in place of {Path(shown.algorithm).name}."
        for shown, saved in zip(scene.searches, scene.built_in_searches, strict=True)
        if shown != saved
    ]
    return Written(dumps(scene), lost)


def _from_version_1(document: dict[str, Any]) -> dict[str, Any]:
    settings = expect(document.get("settings", {}), dict, '"settings"')
    settings = _VERSION_1_SETTINGS | settings
    # Every file had this, chosen or not. It differs from today's default in weighted A* alone.
    if settings["reopen"] is True and _built_in(str(settings["algorithm"])) != "weighted-astar":
        del settings["reopen"]
    return document | {"settings": settings}


def _settings_to_json(settings: Settings) -> dict[str, Any]:
    algorithm = _built_in(settings.algorithm) or Settings.algorithm
    members = asdict(replace(settings, algorithm=algorithm))
    return {name: value for name, value in members.items() if value is not None}


def _lay_out(value: Any, indent: str) -> str:
    """JSON with a line for each member or list item. Empty members are left out."""
    inner = indent + "  "
    if isinstance(value, dict):
        members = ((key, item) for key, item in value.items() if item not in (None, [], {}))
        lines = [f"{_one_line(key)}: {_lay_out(item, inner)}" for key, item in members]
    elif isinstance(value, list):
        lines = _item_lines(value)
    else:
        return _one_line(value)
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return f"{opening}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{closing}"


def _item_lines(items: list[Any]) -> list[str]:
    """Each item as JSON. One call of the encoder is several times faster than one an item."""
    # A raw newline cannot occur inside a JSON string, so it is a safe separator.
    text = json.dumps(items, ensure_ascii=False, separators=("\n", ": "))[1:-1]
    if isinstance(items[0], dict | tuple):
        text = re.sub(r"\n(?![\[{])", ", ", text)
    return text.split("\n")


def _parse(text: str) -> dict[str, Any]:
    members: dict[str, Any] = expect(parse_json(text), dict, "a scene")
    return members


def _built_in(algorithm: str) -> str | None:
    from visualizer.search.registry import ALGORITHMS, ALIASES

    name = ALIASES.get(algorithm.lower(), algorithm.lower())
    return name if name in (*ALGORITHMS, *WALKS) else None


def _read_panes(value: Any) -> tuple[Settings, ...]:
    if len(expect(value, list, '"panes"')) >= MOST_PANES:
        raise InputError(f'"panes" holds at most {MOST_PANES - 1} further searches')
    return tuple(_read_settings(pane, f"pane {number}") for number, pane in enumerate(value, 2))


def _read_settings(value: Any, what: str) -> Settings:
    from visualizer.search.registry import ALGORITHMS

    members = fields(value, what, asdict(Settings()))
    with located(what):
        for key, member in members.items():
            if isinstance(member, list | dict):
                raise InputError(f"{key} must be a single value")
        name = members.get("algorithm", Settings.algorithm)
        settings = Settings().changed(**members | {"algorithm": _built_in(str(name)) or name})
    if not _built_in(name):
        raise InputError(f"{quoted(name)} is not a built-in algorithm{hint(name, ALGORITHMS)}")
    return settings


def _read_place(value: Any, key: str) -> object:
    match value:
        case None | str() | [int(), int()]:
            return value
    raise InputError(f'"{key}" must be [row, column] or the name of a node')

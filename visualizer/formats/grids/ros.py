"""Reads a ROS occupancy map: a YAML file and the picture that it names."""

import math
import re
from dataclasses import replace
from typing import Any

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.grids.legend import Proposal, interpret
from visualizer.formats.grids.legend.option import named_colours
from visualizer.formats.grids.pictures.colours import colour_symbols
from visualizer.formats.grids.pictures.pixels import open_picture
from visualizer.formats.messages import located, quoted
from visualizer.formats.source import Source
from visualizer.world.arrays import Ints
from visualizer.world.grid import NO_OFFSET, Pose
from visualizer.world.kinds import grid_of
from visualizer.world.limits import MAX_COST
from visualizer.world.numbers import typed_number
from visualizer.world.scene import Scene
from visualizer.world.settings import Settings

SIGNATURE = re.compile(r"^occupied_thresh *:", re.M)
SETTINGS = Settings(moves=8)
_LONGEST = 20_000  # characters: a map's YAML is seven lines, and PyYAML is slow
_MODES = ("trinary", "scale", "raw")
_SWITCH = {"0": False, "false": False, "no": False, "1": True, "true": True, "yes": True}
_FREE, _UNKNOWN, _OCCUPIED = range(3)
_MEANINGS = "floor", "unknown", "wall"
UNEXPLORED_GREY = 205  # what map savers write, even beside a free_thresh that makes it free


def read(source: Source) -> Scene:
    if source.path is None:
        raise InputError("a ROS map needs its picture beside it: open the YAML file instead")
    fields = _parse(source.text)
    image = _text(fields, "image")
    resolution = _number(fields, "resolution", MAX_COST)
    if not resolution:
        raise InputError("resolution must be more than 0")
    mode, negate = _mode_and_negate(fields)
    state_of_sum = _states(fields, mode, negate)

    file = source.beside(image)
    with located(file.name):
        picture = open_picture(file)
    pixels, remarks = np.asarray(picture), []
    grey = 255 - UNEXPLORED_GREY if negate else UNEXPLORED_GREY
    if picture.mode == "RGBA":
        unexplored = 255 if mode == "raw" else grey
        pixels = np.where(pixels[..., 3:] < 255, np.uint8(unexplored), pixels[..., :3])

    def group(colours: Ints) -> Ints:
        states: Ints = state_of_sum[colours.sum(axis=1)]  # ROS takes their plain mean
        if mode != "raw" and (hidden := (colours == grey).all(axis=1) & (states == _FREE)).any():
            states[hidden] = _UNKNOWN
            remarks.append(
                f"Grey {grey} is unexplored space; "
                "with this free_thresh, Nav2 would take it as free."
            )
        return states

    def propose(proposal: Proposal) -> None:
        for code in symbols.commonest_first.tolist():
            proposal.take([code], _MEANINGS[states[code]])

    symbols, states = colour_symbols(pixels, group, named_colours(source.reading.legend))
    scene = interpret(symbols, source, propose)
    grid = replace(grid_of(scene), metres_per_cell=resolution, origin=_origin(fields))
    if grid.unknown is not None:
        remarks.insert(0, f"Unknown cells ({np.count_nonzero(grid.unknown):,}) are not entered.")
    left_out = () if mode == "trinary" else ("the degrees of occupancy",)
    remarks += scene.remarks
    return replace(scene, world=grid, settings=SETTINGS, remarks=tuple(remarks), left_out=left_out)


def image_name(source: Source) -> str:
    return _text(_parse(source.text), "image")


def _origin(fields: dict[str, Any]) -> Pose:
    written = fields.get("origin", NO_OFFSET)
    try:
        x, y, *rest = (float(str(each).replace(",", ".")) for each in written)
        (yaw,) = rest or [0.0]
    except ValueError:
        x = y = yaw = math.nan
    yaw = 0.0 if math.isnan(yaw) else yaw  # map savers write nan for a map that is not turned
    if isinstance(written, str) or not all(abs(each) <= MAX_COST for each in (x, y, yaw)):
        raise InputError("origin must be [x, y, yaw], such as [-10.0, -10.0, 0.0]")
    return x, y, yaw


def _mode_and_negate(fields: dict[str, Any]) -> tuple[str, bool]:
    mode, negate = _text(fields, "mode", "trinary").lower(), _text(fields, "negate", "0").lower()
    if mode not in _MODES:
        raise InputError(f"mode must be trinary, scale or raw, not {quoted(mode)}")
    if negate not in _SWITCH:
        raise InputError(f"negate must be 0 or 1, not {quoted(negate)}")
    return mode, _SWITCH[negate]


def _states(fields: dict[str, Any], mode: str, negate: bool) -> Ints:
    """The state of a pixel, by the sum of its red, green and blue."""
    free, occupied = _number(fields, "free_thresh", 1), _number(fields, "occupied_thresh", 1)
    grey = np.arange(3 * 255 + 1) / 3
    occupancy = grey / 255 if negate else (255 - grey) / 255
    if mode == "raw":  # the pixel is a percentage, and unknown if it is more than 100
        occupancy = np.where(grey <= 100, grey / 100, np.nan)
    states = np.select([occupancy > occupied, occupancy < free], [_OCCUPIED, _FREE], _UNKNOWN)
    return states.astype(np.uint8)


def _parse(text: str) -> dict[str, Any]:
    import yaml

    if len(text) > _LONGEST:
        raise InputError(f"this YAML is too long for a ROS map, at over {_LONGEST:,} characters")
    if text.count("[") + text.count("{") > 200:
        raise InputError("this YAML is nested too deeply for a ROS map")
    try:
        # OpenCV's "%YAML:1.0" is not YAML. The base loader builds only text, lists and dicts.
        fields = yaml.load(re.sub("^%YAML:", "#", text), yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InputError(f"line {line}: not valid YAML ({error.problem})") from None
    except (yaml.YAMLError, RecursionError, ValueError):
        raise InputError("not valid YAML") from None
    if not isinstance(fields, dict):
        raise InputError("this is not a ROS map, which has lines such as 'image: map.pgm'")
    return {key.lower(): value for key, value in fields.items()}


def _text(fields: dict[str, Any], key: str, default: str = "") -> str:
    value = fields.get(key) or default
    if not value or not isinstance(value, str):
        raise InputError(f"a ROS map needs one value for '{key}'")
    return value


def _number(fields: dict[str, Any], key: str, highest: float) -> float:
    text = _text(fields, key)
    number = typed_number(text)
    if not 0 <= number <= highest:
        raise InputError(f"{key} must be a number from 0 to {highest:g}, not {quoted(text)}")
    return number

"""Writes a ROS occupancy map: the YAML file, and a PGM of the same name beside it."""

from contextlib import suppress
from pathlib import Path

import numpy as np

from visualizer.errors import InputError
from visualizer.formats.atomic import replacing, write_atomically
from visualizer.formats.grids import ros
from visualizer.formats.grids.pictures.own_picture import as_pgm
from visualizer.formats.guard import files_read, is_same_file, protect
from visualizer.formats.losses import losses
from visualizer.formats.messages import located
from visualizer.formats.source import Source
from visualizer.world.grid import WALL
from visualizer.world.kinds import grid_of
from visualizer.world.scene import Scene


def save(scene: Scene, path: Path) -> list[str]:
    import yaml

    grid, image = grid_of(scene), path.with_suffix(".pgm")
    for file in path, image:
        protect(files_read(scene), file)
    old_picture = _replaceable(image, path)
    greys = np.where(grid.cells == WALL, np.uint8(0), np.uint8(254))
    if grid.unknown is not None:
        greys[grid.unknown] = ros.UNEXPLORED_GREY
    fields = {
        "image": image.name,
        "mode": "trinary",
        "resolution": float(grid.metres_per_cell or 1),
        "origin": list(map(float, grid.origin)),
        "negate": 0,
        "occupied_thresh": 0.65,
        "free_thresh": 0.196,  # just below the unexplored grey
    }
    text = yaml.safe_dump(fields, sort_keys=False, default_flow_style=None, allow_unicode=True)
    picture = as_pgm(greys, f"{fields['resolution']} m a pixel")
    _write_both(path, text.encode(), image, picture, old_picture)
    remarks = [f"Its picture is {image.name}."]
    remarks += ["The map has no scale, so a cell is written as 1 m."] * (not grid.has_scale)
    return remarks + losses(scene, "A ROS map", ("scale", "unknown"), ros.SETTINGS)


def _replaceable(image: Path, path: Path) -> bytes | None:
    """What the picture holds now. The user named only the YAML file, so it must belong to that."""
    with suppress(OSError, ValueError):  # writing names the cause
        if not image.exists():
            return None
    with suppress(InputError):
        if path.is_file() and is_same_file(path.parent / ros.image_name(Source(path)), image):
            with located(image):
                return Source(image).data
    raise InputError(
        f"{path.name} would replace {image.name}, which is not its picture. Choose another name."
    )


def _write_both(path: Path, text: bytes, image: Path, picture: bytes, old: bytes | None) -> None:
    """Both are whole on the disk before either is renamed, and the picture can be put back."""
    written = []

    def write_picture() -> None:
        write_atomically(image, picture)
        written.append(image)

    try:
        with replacing(path, last_check=write_picture) as file:
            file.write(text)
    except BaseException:
        if written:
            image.unlink() if old is None else write_atomically(image, old)
        raise

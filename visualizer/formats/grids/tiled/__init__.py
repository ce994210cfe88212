"""Reads Tiled's orthogonal maps. Its XML is first put into the form of its JSON."""

import re

from visualizer.formats.source import Source
from visualizer.world.scene import Scene

SIGNATURE = re.compile(
    r'<map\s[^>]*\btilewidth=|"(tiledversion|compressionlevel)"\s*:|"type"\s*:\s*"tilelayer"'
)


def read(source: Source) -> Scene:
    from visualizer.formats.grids.tiled import reader

    return reader.read(source)

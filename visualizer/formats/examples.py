"""The bundled examples: scene files in assets/examples."""

from dataclasses import replace

from visualizer.assets import ASSETS
from visualizer.formats.scenes import scene_file
from visualizer.world.scene import Scene

_MENU = (
    "welcome",
    "greedy-maze",
    "open-field",
    "trap",
    "swamp",
    "romania",
    "reopening",
    "overestimate",
)


def example_names() -> list[str]:
    """The names, in the order of the menu."""
    return list(_MENU)


def load_example(name: str) -> Scene:
    path = ASSETS / "examples" / f"{name}.json"
    return replace(scene_file.loads(path.read_text(encoding="utf-8")), sources=(path,))

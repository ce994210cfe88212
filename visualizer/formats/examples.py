"""The bundled examples: scene files in assets/examples."""

from visualizer.assets import ASSETS
from visualizer.formats import scene_file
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
    return scene_file.loads((ASSETS / "examples" / f"{name}.json").read_text(encoding="utf-8"))

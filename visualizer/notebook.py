"""What a notebook shows for a trace and for a map. Neither needs a display or an extension."""

from visualizer.progress import unwatched
from visualizer.render.export import ExportOptions
from visualizer.search.record.trace import Trace
from visualizer.search.walking.walk import Walk
from visualizer.world.scene import Scene

_FRAME = "width:100%;height:690px;border:1px solid #dde1e8;border-radius:8px;box-sizing:border-box"


def player(trace: Trace | Walk) -> str:
    """The lesson in a frame of its own, which keeps its styles, its names and its keys apart."""
    from visualizer.render.lesson.making import FOR_A_NOTEBOOK, make_lesson  # this loads pygame

    page, _ = make_lesson([trace], ExportOptions(), FOR_A_NOTEBOOK, unwatched)
    # The page is full of double quotes, so the attribute has single ones.
    quoted = page.replace("&", "&amp;").replace("'", "&#39;")
    return (
        f'<iframe title="A search, step by step" sandbox="allow-scripts" style="{_FRAME}" '
        f"srcdoc='{quoted}'></iframe>"
    )


def picture(scene: Scene) -> str:
    """The map as SVG, with no search on it."""
    from visualizer.render.export.plain_picture import plain_svg  # this loads pygame

    return plain_svg(scene)

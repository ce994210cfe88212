"""From the name in a scene's settings to a search."""

from visualizer.search.record.trace import Trace
from visualizer.search.starting import start_search
from visualizer.world.scene import Scene, is_external, is_log


def trace_of(scene: Scene, time_limit: float | None = None) -> Trace:
    """The scene's search, not yet run. A user's own file is run now, and the trace replays it."""
    name = scene.settings.algorithm
    if is_log(name):
        from visualizer.formats.logs.played import play_log

        log = scene.logs.get(name) or play_log(scene, name)
        return start_search(log.between_its_ends(scene), log.algorithm)
    if is_external(name):
        from visualizer.user_code.attempt import Attempt

        return start_search(scene, Attempt(scene, name, time_limit).wait())
    return start_search(scene)

"""What is exported: a scene, whose search is then run, or a trace that has been made already."""

from visualizer.errors import InputError
from visualizer.search.record.trace import Trace
from visualizer.search.walking.walk import Walk
from visualizer.user_code.lookup import trace_of
from visualizer.world.puzzle import Puzzle
from visualizer.world.scene import Scene

Subject = Scene | Trace | Walk


def scene_of(subject: Subject) -> Scene:
    if (scene := subject if isinstance(subject, Scene) else subject.scene) is None:
        raise InputError("this search has no map to show")
    return scene


def name_of(scene: Scene) -> str:
    if scene.sources:
        return scene.sources[0].stem
    return scene.world.title if isinstance(scene.world, Puzzle) else scene.world.kind


def search_of(subject: Subject) -> Trace:
    return subject if isinstance(subject, Trace) else trace_of(scene_of(subject))


def record_of(subject: Subject) -> Trace | Walk:
    if isinstance(subject, Scene) and subject.settings.is_walk:
        return Walk(subject)
    return subject if isinstance(subject, Walk) else search_of(subject)

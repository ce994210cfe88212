"""Choosing among readings that all fit a file: by the endpoints, or else by asking."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from visualizer.errors import InputError
from visualizer.formats.source import Source
from visualizer.world.reading import Ambiguous, Choice, Reading
from visualizer.world.scene import Scene

Outcome = Scene | InputError


def settle(
    source: Source, read: Callable[[Source], Scene], question: str, choices: Sequence[Choice]
) -> Scene:
    """Read the source in each way, the likeliest first. `read` must obey a choice's changes."""
    outcomes = [_attempt(read, source.read_as(choice)) for choice in choices]
    pairs = list(zip(choices, outcomes, strict=True))
    readable = [pair for pair in pairs if isinstance(pair[1], Scene | Ambiguous)]
    fitting = [pair for pair in readable if allows_ends(pair[1], source.reading)]
    if len(fitting) > 1 and not _agree([outcome for _, outcome in fitting], source.reading):
        raise Ambiguous(question, [choice for choice, _ in fitting])
    # If the endpoints suit none, the likeliest reading says what is wrong with them.
    _, outcome = (fitting or readable or pairs)[0]
    if isinstance(outcome, InputError):
        raise outcome
    return outcome


def allows_ends(outcome: Outcome, reading: Reading) -> bool:
    if isinstance(outcome, Ambiguous):
        return True
    with suppress(InputError):
        return isinstance(outcome, Scene) and bool(_posed(outcome, reading))
    return False


def _posed(scene: Scene, reading: Reading) -> Scene:
    return scene.in_units(reading.xy).between(reading.start, *reading.targets)


def _attempt(read: Callable[[Source], Scene], source: Source) -> Outcome:
    try:
        return read(source)
    except InputError as error:
        return error


def _agree(outcomes: Sequence[Outcome], reading: Reading) -> bool:
    answers = [_answer(outcome, reading) for outcome in outcomes]
    return None not in answers and all(answer == answers[0] for answer in answers)


def _answer(outcome: Outcome, reading: Reading) -> object:
    """The path and the cost that were asked for, or None if more than that may be looked at."""
    from visualizer.search.registry import ALGORITHMS
    from visualizer.search.starting import start_search

    if reading.search is None or not isinstance(outcome, Scene):
        return None
    with suppress(InputError):
        scene = _posed(outcome, reading).using(**reading.search)
        if scene.settings.algorithm in ALGORITHMS:
            trace = start_search(scene).finish()
            return trace.status, trace.path, trace.cost
    return None

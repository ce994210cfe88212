"""Which steps an animation shows, and for how long."""

from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from visualizer.render.export.options import ExportOptions
from visualizer.render.puzzle.playing import seconds_to_play

_PACE, _READING_PACE = 700, 1500  # milliseconds a step: to watch, and to read the lists too
_SHORT_RUN = 30  # steps
_FASTEST, _FASTEST_BUSY = 60, 200
_USUAL_LENGTH, _HOLD = 12_000, 2500
_SOLUTION_SHARE = 0.4  # at most, of the seconds that were asked for
_TICK = 10  # GIF counts in hundredths of a second


class AnimationFrame(NamedTuple):
    step: int
    milliseconds: int
    played: float | None = None  # the share of the solution, while that plays


def plan_with_solution(steps: int, moves: int, options: ExportOptions) -> list[AnimationFrame]:
    """The search, then the solution's moves, and then its end is held."""
    seconds = seconds_to_play(moves)
    if options.seconds is not None:
        seconds = min(seconds, options.seconds * _SOLUTION_SHARE)
    count = min(moves, max(int(seconds * 1000 / _FASTEST_BUSY), 1))
    each = int(seconds * 1000 / (count + 1) / _TICK) * _TICK
    if options.seconds is not None:
        options = replace(options, seconds=options.seconds - count * each / 1000)
    *search, end = plan_frames(steps, options)
    film = (
        AnimationFrame(steps, each, (moves * n // count + 0.5) / (moves + 1)) for n in range(count)
    )
    return [*search, *film, end]


def plan_frames(steps: int, options: ExportOptions) -> list[AnimationFrame]:
    """Every step if there is time, else an even sample. The last is held, within the seconds.

    >>> [frame[:2] for frame in plan_frames(3, ExportOptions())]
    [(1, 700), (2, 700), (3, 2500)]
    """
    if (seconds := options.seconds) is not None:
        length = round(seconds * 1000 / _TICK) * _TICK
        hold = max(min(_HOLD, length / 4), length / max(steps, 1))
    elif steps <= _SHORT_RUN:
        length, hold = (steps - 1) * (_READING_PACE if options.lists else _PACE) + _HOLD, _HOLD
    else:
        length, hold = _USUAL_LENGTH, _HOLD
    # These change all over in every frame: at full speed they are a blur, and a large file.
    is_busy = options.lists or options.overlay == "order" or options.view == "state"
    moving = min(steps - 1, int((length - hold) / (_FASTEST_BUSY if is_busy else _FASTEST)))
    if moving < 1:
        return [AnimationFrame(steps, length)]
    starts = [round((length - hold) * n / moving / _TICK) * _TICK for n in range(moving + 1)]
    return [
        AnimationFrame(1 + (steps - 1) * n // moving, end - start)
        for n, (start, end) in enumerate(pairwise([*starts, length]))
    ]

"""Which steps an animation shows, and for how long."""

from itertools import pairwise
from typing import NamedTuple

_PACE, _READING_PACE = 700, 1500  # milliseconds a step: to watch, and to read the lists too
_SHORT_RUN = 30  # steps
_FASTEST, _FASTEST_WITH_TEXT = 60, 200  # faster lists are a blur, and most of the file
_USUAL_LENGTH, _HOLD = 12_000, 2500
_TICK = 10  # GIF counts in hundredths of a second


class Frame(NamedTuple):
    step: int
    milliseconds: int


def plan_frames(steps: int, seconds: float | None, reading: bool) -> list[Frame]:
    """Every step if there is time, else an even sample. The last is held, within the seconds.

    >>> [tuple(frame) for frame in plan_frames(3, None, reading=False)]
    [(1, 700), (2, 700), (3, 2500)]
    """
    if seconds is not None:
        length = round(seconds * 1000 / _TICK) * _TICK
        hold = max(min(_HOLD, length / 4), length / max(steps, 1))
    elif steps <= _SHORT_RUN:
        length, hold = (steps - 1) * (_READING_PACE if reading else _PACE) + _HOLD, _HOLD
    else:
        length, hold = _USUAL_LENGTH, _HOLD
    moving = min(steps - 1, int((length - hold) / (_FASTEST_WITH_TEXT if reading else _FASTEST)))
    if moving < 1:
        return [Frame(steps, length)]
    starts = [round((length - hold) * n / moving / _TICK) * _TICK for n in range(moving + 1)]
    return [
        Frame(1 + (steps - 1) * n // moving, end - start)
        for n, (start, end) in enumerate(pairwise([*starts, length]))
    ]

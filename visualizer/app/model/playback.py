"""The cursor on the timeline."""

import math

SPEEDS = (1, 2, 4, 8, 15, 30, 60, 250, 1000, 4000, 15_000, 60_000, 250_000, math.inf)  # steps/s
_PLAY_SECONDS = 15  # the longest that a search should take to watch, unless a speed is chosen


def speed_name(speed: float) -> str:
    if speed == math.inf:
        return "Fastest"
    count = f"{speed // 1000:.0f}k" if speed >= 1000 else f"{speed:.0f}"
    return f"{count} step{'s' * (speed > 1)}/s"


class Playback:
    """It remembers the place that was asked for, so a new search returns to it once it can."""

    def __init__(self) -> None:
        self.playing = False
        self.chosen_speed: float | None = None
        self._likely_steps = 1
        self.line: int | None = None  # the line within the step, or None for the whole step
        self.has_moved = False
        self._wanted: float = 1  # ∞ is the last step, wherever that turns out to be
        self._steps, self._complete = 1, False

    @property
    def step(self) -> int:
        return int(max(min(self._wanted, self._steps), 1))

    @property
    def speed(self) -> float:
        suitable = (speed for speed in SPEEDS[1:-1] if speed * _PLAY_SECONDS >= self._likely_steps)
        return self.chosen_speed or next(suitable, SPEEDS[-2])

    @property
    def at_end(self) -> bool:
        return self._complete and self.step >= self._steps

    def is_beyond(self, steps: int) -> bool:
        """Whether the place that was asked for comes after so many steps."""
        return self._wanted >= steps + 1

    def begin(self, nodes: int) -> None:
        """Rewind for a new map, at a speed that suits its size."""
        self.playing, self.line, self._wanted = False, None, 1
        self.chosen_speed, self._likely_steps, self._complete = None, nodes // 2, False

    def expect(self, steps: int) -> None:
        """Play at a speed that suits so many, until there are more or the number is known."""
        self._likely_steps = steps

    def hold(self) -> None:
        """Stay at this step, even if it is the last and more are to come."""
        self._wanted, self.line = min(self._wanted, self.step + 0.999), None

    def tick(self, seconds: float, steps: int, complete: bool) -> None:
        self._steps, self._complete = steps, complete
        self._likely_steps = steps if complete else max(steps, self._likely_steps)
        if self.playing:
            if self._wanted < steps:
                self._wanted = min(self._wanted + self.speed * max(seconds, 1e-6), steps)
            if self.at_end:
                self.go_to(math.inf)

    def go_to(self, step: float, line: int | None = None) -> None:
        ends = self._complete and step >= self._steps
        self._wanted = math.inf if ends else max(step, 1)
        self.playing, self.line, self.has_moved = False, line, True

    def forward(self) -> None:
        self.go_to(self.step + (self.line is None))

    def back(self) -> None:
        self.go_to(self.step - 1)

    def toggle(self) -> None:
        playing = not self.playing
        self.go_to(1 if playing and self.at_end else self.step)
        self.playing = playing

    def change_speed(self, by: int) -> None:
        self.chosen_speed = SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)]

"""Short messages, shown for a while."""

import time
from collections.abc import Callable
from dataclasses import dataclass

_MOST = 2


@dataclass(eq=False)
class Notice:
    text: str
    is_error: bool
    action: tuple[str, Callable[[], object]] | None
    until: float


class Notices:
    def __init__(self) -> None:
        self.shown: list[Notice] = []

    @property
    def has_room(self) -> bool:
        return len(self.shown) < _MOST

    def say(self, text: str, action: tuple[str, Callable[[], object]] | None = None) -> Notice:
        """News, which stays about as long as it takes to read and to act on."""
        until = time.monotonic() + 3 + len(text) / 15 + 15 * bool(action)
        self._add(notice := Notice(text, False, action, until))
        return notice

    def warn(self, problem: object) -> Notice:
        """A failure, which stays for a minute unless it is dismissed."""
        text = str(problem)
        first_word = text.split(" ", 1)[0]
        text = text[:1].upper() + text[1:] if first_word.isalpha() and len(first_word) > 1 else text
        self._add(notice := Notice(text, True, None, time.monotonic() + 60))
        return notice

    def dismiss(self, notice: Notice) -> None:
        self.shown = [other for other in self.shown if other is not notice]

    def clear(self) -> None:
        self.shown = []

    def expire(self) -> bool:
        """Drop those whose time is up, and say whether there were any."""
        before, now = len(self.shown), time.monotonic()
        self.shown = [notice for notice in self.shown if notice.until > now]
        return len(self.shown) < before

    def _add(self, notice: Notice) -> None:
        self.shown = [*(other for other in self.shown if other.text != notice.text), notice][
            -_MOST:
        ]

"""How long work tells whoever waits for it how far it has got."""

from collections.abc import Callable

Progress = Callable[[float], None]  # is told the share of the work that is done


def unwatched(share: float) -> None:
    """The `Progress` of work that nobody waits for."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """For a piece of work that takes the whole from one share to another."""
    return lambda share: progress(start + (end - start) * share)

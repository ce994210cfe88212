"""Running a user's `search(problem)` in another process, and replaying what it was seen to do."""

from visualizer.teach.own_code.attempt import TIME_LIMIT, Attempt
from visualizer.teach.own_code.replay import OwnAlgorithm

__all__ = ["TIME_LIMIT", "Attempt", "OwnAlgorithm", "is_code"]


def is_code(name: str) -> bool:
    """Whether an algorithm's name is that of a Python file."""
    return str(name).lower().endswith(".py")

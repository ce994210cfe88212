"""Running a user's algorithm or problem in another process, and replaying what it did."""

from visualizer.user_code.attempt import TIME_LIMIT, Attempt, Exploration
from visualizer.user_code.replay import OwnAlgorithm

__all__ = ["TIME_LIMIT", "Attempt", "Exploration", "OwnAlgorithm"]

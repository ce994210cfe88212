"""Checking a user's algorithm on generated maps."""

from visualizer.classroom.grading.checker import Grade, check_code

__all__ = ["Grade", "check_code"]

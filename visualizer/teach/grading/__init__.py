"""Checking a user's algorithm on generated maps."""

from visualizer.teach.grading.checker import LIKE, Grade, check_code

__all__ = ["LIKE", "Grade", "check_code"]

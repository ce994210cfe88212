"""Finding the first wrong event in the log of another program's search."""

from visualizer.classroom.log_check.checker import LogFinding, check_log

__all__ = ["LogFinding", "check_log"]

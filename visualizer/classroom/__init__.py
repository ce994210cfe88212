"""Exercises: the quiz, checks of hand traces and of code, and counterexamples."""

LIKE = ("bfs", "dfs", "ucs", "greedy", "astar")  # what code can be checked against
LIKE_LOGS = (*LIKE, "weighted-astar", "jps", "theta")  # and a log

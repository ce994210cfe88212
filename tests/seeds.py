"""How many random cases the seeded tests try."""

import os

LENGTH = int(os.environ.get("SEARCHSCOPE_RANDOM_RUNS", "1"))  # times the usual


def seeds(count):
    return range(count * LENGTH)

"""A walk in words: each step, its table, and the verdict."""

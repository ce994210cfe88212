"""Heuristics: `heuristics` registers them, and the other files give their values."""

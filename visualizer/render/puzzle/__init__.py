"""Puzzles: `portraits` draws a state as what it is, and `view` arranges states on the board."""

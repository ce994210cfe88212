"""Stands in for the module of this name in Berkeley's Pacman projects."""


class Directions:
    NORTH, SOUTH, EAST, WEST, STOP = "North", "South", "East", "West", "Stop"

"""Mazes of rooms, whose walls lie between the cells."""

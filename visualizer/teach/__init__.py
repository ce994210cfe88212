"""Explaining, judging and checking searches."""

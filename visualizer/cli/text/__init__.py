"""Boards, states and figures in characters."""

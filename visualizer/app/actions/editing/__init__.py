"""Changing the board: tools, drags, and the dialogs that make or alter a map."""

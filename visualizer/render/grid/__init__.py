"""The Grid view. `view` draws a frame, and each other file one part of it."""

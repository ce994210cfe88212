"""The Tree view: `part` chooses openings, `tidy` arranges them, and `view` reveals them."""

"""Lines, separators and numbers, as people write them."""

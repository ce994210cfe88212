"""One generator to a file, each beside its pseudocode and what it guarantees."""

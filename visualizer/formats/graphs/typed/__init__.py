"""A graph as lines of text: edges, neighbours or a matrix, and the statements around them."""

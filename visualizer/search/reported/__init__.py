"""A search that another program made, and told of."""

"""A graph that is spelled out in Python or JSON. Nothing is run."""

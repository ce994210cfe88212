"""The Graph view: `plan` is the graph in world units, `frame` the part of it on the screen."""

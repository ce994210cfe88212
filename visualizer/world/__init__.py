"""What is searched: grids, graphs, their heuristics, and the scene that holds one."""

"""The algorithms, the problems they are given, and the trace they are recorded into.

Begin with `algorithms/breadth_first.py` and `algorithms/best_first.py`. Those loops know only
`problem.py`, which gives the children of a node, and `frontier/`, which is the opened list.
Nothing else here is needed to understand them.
"""

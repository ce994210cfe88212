"""Why one move of a log is wrong, in words."""

import numpy as np

from visualizer.classroom.log_check.evidence import Evidence, LogFault, figure
from visualizer.formats.logs.map_moves import GridMoves, offsets


def blocked(evidence: Evidence, row: int, tail: int) -> LogFault:
    head, moves = int(evidence.search.nodes[row]), evidence.search.moves
    move = f"the move from {evidence.name(tail)} to {evidence.name_at(row)}"
    if head < 0:
        return LogFault(row, "wall", f"{move} leaves the map.")
    if not isinstance(moves, GridMoves):
        is_one_way = moves.measure(np.array([head]), np.array([tail])).is_legal[0]
        why = "goes the wrong way along a one-way edge" if is_one_way else "follows no edge"
        return LogFault(row, "wall", f"{move} {why}.")
    grid, (cells, is_legal) = moves.grid, moves.cells_to(tail, head)
    if not grid.can_enter(head):
        what = "a wall" if grid.is_wall(head) else "the margin round a wall"
        return LogFault(row, "wall", f"{move} enters {what}.")
    if is_legal.all() and evidence.problem.scene and evidence.problem.scene.settings.moves == 4:
        return LogFault(row, "wall", f"{move} is diagonal, but the map has 4 moves.")
    before, cell = np.append(tail, cells)[is_legal.argmin() :][:2]
    if grid.can_enter(cell) and offsets(grid, before, cell).all():
        if evidence.search.scene.settings.cut_corners:
            return LogFault(row, "wall", f"{move} squeezes between two walls.")
        allow = "If your game allows that, give --cut-corners."
        return LogFault(row, "wall", f"{move} cuts the corner of a wall. {allow}")
    return LogFault(row, "wall", f"{move} goes through a wall.")


def wrong_g(evidence: Evidence, row: int, tail: int, above: float) -> LogFault:
    moves, units, g = evidence.moves, evidence.units, evidence.events.g[row]
    price, slack = units.price(moves)[row], evidence.slack[row]
    cause = (
        f"{evidence.name_at(row)} gets g {figure(g)}, but its parent {evidence.name(tail)} has g "
        f"{figure(above)} and the move costs {figure(price)}, which makes {figure(above + price)}."
    )
    search, one = evidence.search, units.straight * evidence.problem.scale
    expanded = search.expanding[row]
    by_expanded = search.moves.measure(search.nodes[[expanded]], search.nodes[[row]])
    guesses = [
        (
            evidence.events.g[expanded] + units.price(by_expanded)[0],
            f"That is its g by way of {evidence.name_at(expanded)}: is the parent left as it was?"
            * bool(by_expanded.is_legal[0] and evidence.opens[row]),
        ),
        (above + one, "The two are not neighbours." * bool(moves.is_jump[row])),
        (
            above + moves.diagonal[row] * units.straight,
            "A diagonal is charged as a straight move." * bool(moves.diagonal[row]),
        ),
        (
            above + (units.diagonal * evidence.problem.scale if moves.diagonal[row] else one),
            "The cost of the ground, or of the edge, is left out.",
        ),
        (price, "The parent's g is left out."),
        (evidence.events.f[expanded] + price, "It is built on the parent's f."),
    ]
    hint = next((text for value, text in guesses if text and abs(value - g) <= slack), "")
    return LogFault(row, "g", f"{cause} {hint}".rstrip())

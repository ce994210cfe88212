"""What characters and words usually mean in a map that a person typed."""

from visualizer.formats.grids.legend import evidence
from visualizer.formats.grids.legend.proposal import Proposal
from visualizer.formats.grids.legend.usual_numbers import propose_numbers
from visualizer.formats.messages import listed

WORDS = {
    **dict.fromkeys(("wall", "obstacle", "blocked", "block", "barrier"), "wall"),
    **dict.fromkeys(("floor", "free", "empty", "open", "path", "road"), "floor"),
    "start": "start",
    **dict.fromkeys(("target", "goal", "end", "finish", "exit"), "target"),
}
_MEANINGS = WORDS | dict.fromkeys("#█■▓⬛🧱∞", "wall") | dict.fromkeys(". ·□⬜", "floor")
_LIKE_WALLS, _LIKE_FLOOR = "X%W*+|=@O▒", "-_O░PC"
_OTHER_TARGETS = "EGF"
# Beside S and each of those: destination; or départ, começo and inicio, when S is the way out.
_EITHER_END = {"E": "D", "G": "D", "F": "CDI"}
_MOST_DOUBTED = 8


def propose(proposal: Proposal) -> None:
    symbols = proposal.symbols
    for sign, code in symbols.signs.items():
        if sign.lower() in _MEANINGS and not _is_mark_among_rules(proposal, sign):
            proposal.take([code], _MEANINGS[sign.lower()])
    take_marks(proposal)
    _take_wall_and_floor(proposal)
    for sign, code in symbols.signs.items():
        if _is_letter(sign) and symbols.counts[code] == 1:
            proposal.take([code], "floor")
            proposal.names.setdefault(code, sign)
    propose_numbers(proposal)
    _doubt_the_rest(proposal)
    _suggest_ends(proposal)


def _is_mark_among_rules(proposal: Proposal, sign: str) -> bool:
    """Where dashes and bars draw the walls, a single # is no more than some mark."""
    signs, counts = proposal.symbols.signs, proposal.symbols.counts
    return sign == "#" and bool(counts[signs[sign]] == 1) and {"-", "|"} <= signs.keys()


def _suggest_ends(proposal: Proposal) -> None:
    """The only two letters of a map with no endpoints may well be them, in either order."""
    if len(proposal.names) != 2 or proposal.reading.ends or proposal.meaning("start", "target"):
        return
    letters = sorted(proposal.names, key=lambda code: int(proposal.symbols.nodes([code])[0]))
    option = proposal.choice(dict(zip(letters, ("start", "target"), strict=True))).options
    spelled = proposal.spelled(letters, "and")
    proposal.remarks.append(f"If {spelled} are the endpoints, {option} says so, or the reverse.")


def _is_letter(sign: str) -> bool:
    return len(sign) == 1 and sign.isalpha()


def take_marks(proposal: Proposal) -> None:
    """S and T; S and a single E, G or F; or A and B, in either letter case."""
    codes: dict[str, list[int]] = {}
    for sign, code in _undecided_signs(proposal).items():
        if _is_letter(sign):
            codes.setdefault(sign.upper(), []).append(code)
    for letter, meaning in zip(_end_letters(proposal, codes), ("start", "target"), strict=True):
        if letter in codes and not proposal.meaning(meaning):
            proposal.take(codes[letter], meaning)
            proposal.names |= dict.fromkeys(codes[letter], letter)


def _end_letters(proposal: Proposal, codes: dict[str, list[int]]) -> tuple[str, str]:
    """Of the start and the target. `codes` are the symbols of each capital that is in the map."""
    lone = {letter for letter, them in codes.items() if proposal.symbols.counts[them].sum() == 1}
    lone_goals = [letter for letter in _OTHER_TARGETS if letter in lone]
    goals = lone_goals or ["G"] * ("G" in codes)
    lacks_only_t = "T" not in codes and ("S" in codes or proposal.meaning("start"))
    if lacks_only_t and len(goals) == 1:
        proposal.remarks.append(f"There is no T, so {goals[0]} is the target.")
        either = lone & set(_EITHER_END[goals[0]])
        is_few = {"S", goals[0]} <= lone and len(lone) <= 4  # more lone letters are names
        if len(either) == 1 and is_few and not proposal.reading.ends:
            _doubt_ends(proposal, *(codes[letter][0] for letter in ("S", goals[0], *either)))
        return "S", goals[0]
    if {"A", "B"} <= lone and not {"S", "T"} <= codes.keys():
        proposal.remarks.append("A is the start and B is the target.")
        return "A", "B"
    has_many_t = "T" in codes and "T" not in lone and not proposal.meaning("target")
    if lacks_only_t and goals:
        proposal.remarks.append(f"There is no T, and the target could be {listed(goals, 'or')}.")
    elif has_many_t and len(lone_goals) == 1 and len(lone) <= 2:  # more lone letters are names
        trees, goal = codes["T"][0], codes[lone_goals[0]][0]
        rivals = [{trees: "target", goal: "floor"}, {trees: "wall", goal: "target"}]
        proposal.doubt("T could mark several targets, or trees.", rivals)
    return "S", "T"


def _doubt_ends(proposal: Proposal, start: int, target: int, either: int) -> None:
    if proposal.meaning("start", "target"):
        return
    orders = (start, target, either), (start, either, target), (either, start, target)
    rivals = [dict(zip(order, ("start", "target", "floor"), strict=True)) for order in orders]
    proposal.doubt(f"{proposal.spelled([either])} could mark an endpoint too.", rivals)


def _take_wall_and_floor(proposal: Proposal) -> None:
    """A map that has none yet takes the one sign that looks like it."""
    signs = _undecided_signs(proposal)
    is_ruled = "-" in signs and ("|" in signs or "+" in signs)
    odd_floor = None if is_ruled else _odd_floor(proposal)
    has_more = proposal.meaning("wall") or len(signs) > 1 or proposal.symbols.equal_to(1)
    if odd_floor and has_more:
        proposal.take([signs[odd_floor]], "floor")
    if proposal.meaning("wall"):
        return
    rules = [sign for sign in signs if sign in ("+", "-", "|")]
    if walls := rules if is_ruled else _crosses(proposal, bool(odd_floor)) or _odd_wall(proposal):
        proposal.take([signs[sign] for sign in walls], "wall")
        proposal.remarks.append(f"There is no #, so {listed(walls, 'or')} is the wall.")


def _undecided_signs(proposal: Proposal) -> dict[str, int]:
    signs = proposal.symbols.signs
    return {sign: code for sign, code in signs.items() if code not in proposal.meanings}


def _recurring_signs(proposal: Proposal) -> list[str]:
    counts = proposal.symbols.counts
    return [sign for sign, code in _undecided_signs(proposal).items() if counts[code] > 1]


def _has_floor(proposal: Proposal) -> bool:
    return bool(proposal.meaning("floor") or proposal.symbols.equal_to(0))


def _odd_floor(proposal: Proposal) -> str | None:
    floors = [sign for sign in _recurring_signs(proposal) if sign.upper() in _LIKE_FLOOR]
    return floors[0] if len(floors) == 1 and not _has_floor(proposal) else None


def _crosses(proposal: Proposal, has_odd_floor: bool) -> list[str]:
    """A lone X names a cell, unless odd signs or a spreadsheet's empty cells are the floor."""
    is_sparse = has_odd_floor or proposal.symbols.texts[0] == " "
    signs = _undecided_signs(proposal) if is_sparse else _recurring_signs(proposal)
    return [sign for sign in signs if sign in ("X", "x", "%")]


def _odd_wall(proposal: Proposal) -> list[str]:
    """The only sign that recurs beside the floor, if it looks like a wall."""
    signs, equal_to = _recurring_signs(proposal), proposal.symbols.equal_to
    if len(signs) != 1 or not _has_floor(proposal) or (equal_to(0) and equal_to(1)):
        return []
    return signs if signs[0].upper() in _LIKE_WALLS else []


def _doubt_the_rest(proposal: Proposal) -> None:
    symbols = proposal.symbols
    proposal.take(evidence.underfoot(proposal) & set(_undecided_signs(proposal).values()), "floor")
    rest = proposal.undecided(symbols.signs.values())
    recurring = [code for code in rest if symbols.counts[code] > 1]
    lone = [code for code in rest if code not in recurring]
    is_damaged = any(len(symbols.texts[code]) > 1 and symbols.counts[code] == 1 for code in lone)
    if not rest or len(rest) > _MOST_DOUBTED or is_damaged:
        return
    _doubt_missing_ends(proposal, lone)
    likeliest = dict.fromkeys(proposal.undecided(rest), "wall")
    if recurring and not proposal.meaning("floor"):
        inner = (code for code in recurring if evidence.border_share(symbols.mask([code])) < 0.5)
        likeliest[next(inner, recurring[-1])] = "floor"
    proposal.doubt_walls(likeliest, is_blind=True)


def _doubt_missing_ends(proposal: Proposal, lone: list[int]) -> None:
    """As many lone signs as there are endpoints to find may be those endpoints."""
    given = {"start": proposal.reading.start is not None, "target": proposal.reading.targets}
    missing = [end for end in given if not (given[end] or proposal.meaning(end))]
    if 0 < len(lone) < len(missing):  # a lone letter may be the other
        lone = [*lone, *proposal.names]
    if missing and len(lone) == len(missing) and proposal.meaning("wall"):
        lone = sorted(lone, key=lambda code: int(proposal.symbols.nodes([code])[0]))
        orders = [dict(zip(lone, ends, strict=True)) for ends in (missing, missing[::-1])]
        question = f"{proposal.spelled(lone, 'and')} could mark the {listed(missing)}."
        proposal.doubt(question, [*orders, dict.fromkeys(lone, "floor")], is_blind=True)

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
_EITHER_END = "D"  # destination; or départ, when S is the sortie
_MOST_DOUBTED = 8


def propose(proposal: Proposal) -> None:
    symbols = proposal.symbols
    for sign, code in symbols.signs.items():
        if sign.lower() in _MEANINGS:
            proposal.take([code], _MEANINGS[sign.lower()])
    take_marks(proposal)
    _take_wall_and_floor(proposal)
    for sign, code in symbols.signs.items():
        if _is_letter(sign) and symbols.counts[code] == 1:
            proposal.take([code], "floor")
            proposal.names.setdefault(code, sign)
    propose_numbers(proposal)
    _doubt_the_rest(proposal)


def _is_letter(sign: str) -> bool:
    return len(sign) == 1 and sign.isalpha()


def take_marks(proposal: Proposal) -> None:
    """S and T; S and a single E, G or F; or A and B, in either letter case."""
    symbols = proposal.symbols
    codes: dict[str, list[int]] = {}
    for sign in filter(_is_letter, symbols.signs):
        codes.setdefault(sign.upper(), []).extend(proposal.undecided([symbols.signs[sign]]))
    counts = {letter: int(symbols.counts[them].sum()) for letter, them in codes.items() if them}
    single = [letter for letter in _OTHER_TARGETS if counts.get(letter) == 1]
    others = single or ["G"] * ("G" in counts)
    has_start = "S" in counts or bool(proposal.meaning("start"))
    start, target = "S", "T"
    if has_start and "T" not in counts and len(others) == 1:
        target = others[0]
        proposal.remarks.append(f"There is no T, so {target} is the target.")
        lone = {letter for letter, count in counts.items() if count == 1}
        if lone == {start, target, _EITHER_END} and not proposal.reading.ends:
            _doubt_ends(proposal, *(codes[letter][0] for letter in (start, target, _EITHER_END)))
    elif not {"S", "T"} <= counts.keys() and counts.get("A") == counts.get("B") == 1:
        start, target = "A", "B"
        proposal.remarks.append("A is the start and B is the target.")
    elif has_start and "T" not in counts and others:
        proposal.remarks.append(f"There is no T, and the target could be {listed(others, 'or')}.")
    elif counts.get("T", 0) > 1 and len(single) == 1 and not proposal.meaning("target"):
        trees, goal = codes["T"][0], codes[single[0]][0]
        rivals = [{trees: "target", goal: "floor"}, {trees: "wall", goal: "target"}]
        if sum(count == 1 for count in counts.values()) <= 2:  # else letters name cells
            proposal.doubt("T could mark several targets, or trees.", rivals)
    for letter, meaning in (start, "start"), (target, "target"):
        if letter in counts and not proposal.meaning(meaning):
            proposal.take(codes[letter], meaning)
            proposal.names |= dict.fromkeys(codes[letter], letter)


def _doubt_ends(proposal: Proposal, start: int, target: int, either: int) -> None:
    if proposal.meaning("start", "target"):
        return
    orders = (start, target, either), (start, either, target), (either, start, target)
    rivals = [dict(zip(order, ("start", "target", "floor"), strict=True)) for order in orders]
    proposal.doubt(f"{proposal.spelled([either])} could mark an endpoint too.", rivals)


def _take_wall_and_floor(proposal: Proposal) -> None:
    """A map that has none yet takes the one sign that looks like it."""
    symbols = proposal.symbols
    signs = {sign: code for sign, code in symbols.signs.items() if code not in proposal.meanings}
    has_zero, has_one = bool(symbols.equal_to(0)), bool(symbols.equal_to(1))
    recurring = [sign for sign, code in signs.items() if symbols.counts[code] > 1]
    is_ruled = {"-", "|"} <= signs.keys() or {"-", "+"} <= signs.keys()
    floors = [sign for sign in recurring if sign.upper() in _LIKE_FLOOR and not is_ruled]
    is_odd_floor = not (proposal.meaning("floor") or has_zero) and len(floors) == 1
    if is_odd_floor and (proposal.meaning("wall") or len(signs) > 1 or has_one):
        proposal.take([signs.pop(floors[0])], "floor")
    if proposal.meaning("wall"):
        return
    # A lone X names a cell, unless odd signs or a spreadsheet's empty cells are the floor.
    is_sparse = is_odd_floor or symbols.texts[0] == " "
    crosses = [s for s in signs if s in ("X", "x", "%") and (s in recurring or is_sparse)]
    walls = [s for s in signs if s in recurring and s.upper() in _LIKE_WALLS]
    is_alone = len(walls) == 1 == len(signs.keys() & recurring) and not (has_zero and has_one)
    if is_ruled:
        walls = [sign for sign in signs if sign in ("+", "-", "|")]
    elif crosses or not is_alone or not (proposal.meaning("floor") or has_zero):
        walls = crosses
    if walls:
        proposal.take([signs[sign] for sign in walls], "wall")
        proposal.remarks.append(f"There is no #, so {listed(walls, 'or')} is the wall.")


def _doubt_the_rest(proposal: Proposal) -> None:
    symbols = proposal.symbols
    rest = proposal.undecided(symbols.signs.values())
    proposal.take(evidence.underfoot(proposal) & set(rest), "floor")
    rest = proposal.undecided(rest)
    is_damaged = any(len(symbols.texts[code]) > 1 and symbols.counts[code] == 1 for code in rest)
    if not rest or len(rest) > _MOST_DOUBTED or is_damaged:
        return
    recurring = [code for code in rest if symbols.counts[code] > 1]
    lone = sorted(set(rest) - set(recurring), key=lambda code: int(symbols.nodes([code])[0]))
    given = {"start": proposal.reading.start is not None, "target": proposal.reading.targets}
    missing = [end for end in given if not (given[end] or proposal.meaning(end))]
    if missing and len(lone) == len(missing) and proposal.meaning("wall"):
        orders = [dict(zip(lone, ends, strict=True)) for ends in (missing, missing[::-1])]
        question = f"{proposal.spelled(lone, 'and')} could mark the {listed(missing)}."
        proposal.doubt(question, [*orders, dict.fromkeys(lone, "floor")], is_blind=True)
        rest = recurring
    likeliest = dict.fromkeys(rest, "wall")
    if recurring and not proposal.meaning("floor"):
        walled = (code for code in recurring if evidence.border_share(symbols.mask([code])) < 0.5)
        likeliest[next(walled, recurring[-1])] = "floor"
    proposal.doubt_walls(likeliest, is_blind=True)

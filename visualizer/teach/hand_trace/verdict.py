"""How far a list of selections agrees with one reading of an algorithm."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Verdict:
    accepted: int  # how many selections are right
    step: int  # of the table, in which the next selection would be made
    allowed: frozenset[int]  # what could be selected next
    may_end: bool  # whether the search can be over after the accepted ones
    why: str = ""  # the next selection is wrong; empty if there is no next one

    @property
    def passed(self) -> bool:
        return self.may_end and not self.why


def after_the_end(rest: list[int], accepted: int, step: int, unselected: int | None) -> Verdict:
    """The search is over. A target that it found without selecting may still be written last."""
    if rest[:1] == [unselected]:
        rest, accepted, unselected = rest[1:], accepted + 1, None
    allowed = frozenset() if unselected is None else frozenset([unselected])
    return Verdict(accepted, step, allowed, True, "the search has already ended" if rest else "")


def not_opened(name: str, is_closed: bool) -> str:
    if is_closed:
        return f"{name} has been selected already, and is closed"
    return f"{name} is not in the opened list"

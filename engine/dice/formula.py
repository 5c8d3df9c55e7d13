"""A roll that has been read and not yet made: a tree of terms, with the limits that it must keep to."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

MOST_DICE = 100
"""The most dice that a roll may begin with, over all of its repeats."""
MOST_LIKELY = 200
"""The most dice that it may come to on average, with its explosions and rerolls."""
MOST_EXTRA = 300
"""The extra throws after which explosions and rerolls stop, however the dice fall."""
FATE = range(-1, 2)

Action = Literal["keep", "drop", "reroll", "explode", "compound", "add one", "at least", "at most"]


class Ranked(NamedTuple):
    """Picks out the highest few dice, or the lowest few."""

    highest: bool
    number: int


@dataclass(frozen=True)
class Showing:
    """Picks out the dice that show a face in any of these ranges."""

    ranges: tuple[range, ...] = ()

    def __contains__(self, value: int | Fraction) -> bool:
        return any(one.start <= value < one.stop for one in self.ranges)

    def share_of(self, faces: range) -> Fraction:
        """How likely it is that one throw is picked."""
        picked, reached = 0, faces.start
        for one in sorted(self.ranges, key=lambda one: one.start):
            picked += len(range(max(one.start, reached), min(one.stop, faces.stop)))
            reached = max(reached, one.stop)
        return Fraction(picked, len(faces))


class Step(NamedTuple):
    """One thing that is done to dice after they are thrown, such as keeping the highest three."""

    action: Action
    picks: Ranked | Showing
    again: bool = False
    """Whether it is done to the dice that it brings in, too."""
    bound: int = 0
    """For `at least` and `at most`, what a picked die becomes."""


@dataclass(frozen=True)
class Number:
    value: Fraction
    written: str


@dataclass(frozen=True)
class Pool:
    """Some dice of one size, as in `4d6kh3`. They are added up unless it counts `successes`."""

    count: int
    faces: range
    written: str
    steps: tuple[Step, ...] = ()
    successes: Showing | None = None
    failures: Showing = Showing()


@dataclass(frozen=True)
class Trait:
    """A Savage Worlds trait roll: the higher of the trait die and any wild die, both acing."""

    dice: tuple[Pool, ...]


@dataclass(frozen=True)
class Group:
    """Terms in brackets, of which some may be kept or dropped, as in `(d8, d6)kh1`."""

    terms: tuple["Term", ...]
    steps: tuple[Step, ...]
    written: str
    """The steps alone."""


@dataclass(frozen=True)
class Negative:
    term: "Term"


@dataclass(frozen=True)
class Noted:
    """A term with a note after it, as in `2d6 [fire]`."""

    term: "Term"
    note: str


@dataclass(frozen=True)
class Arithmetic:
    left: "Term"
    sign: str
    right: "Term"


Term = Number | Pool | Trait | Group | Negative | Noted | Arithmetic


class Target(NamedTuple):
    """What a total must be to succeed."""

    sign: str
    number: int


class Formula(NamedTuple):
    """All that someone typed for a roll."""

    term: Term
    target: Target | None = None
    repeats: int = 1
    label: str = ""


def pools(term: Term) -> list[Pool]:
    """Every pool of dice in a term, from left to right."""
    match term:
        case Number():
            return []
        case Pool():
            return [term]
        case Trait():
            return list(term.dice)
        case Group():
            return [pool for one in term.terms for pool in pools(one)]
        case Negative() | Noted():
            return pools(term.term)
        case Arithmetic():
            return pools(term.left) + pools(term.right)

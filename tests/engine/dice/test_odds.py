"""The odds of each kind of roll, found by trying every way that its dice can fall, against the exact odds."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from engine.cards.chance import Chance
from engine.dice import notation, rolling

D6 = range(1, 7)


class OutOfThrowsError(Exception):
    """Holds the sides of the die that is wanted next."""


class Scripted:
    def __init__(self, throws):
        self.throws = iter(throws)

    def roll(self, sides):
        if (throw := next(self.throws, None)) is None:
            raise OutOfThrowsError(sides)
        return throw


def odds(typed, most_throws=5, of=lambda result: result.total):
    """The chance of each outcome that takes no more than so many throws."""
    formula, found, ways = notation.read(typed), Counter(), [((), Fraction(1))]
    while ways:
        throws, chance = ways.pop()
        try:
            found[of(rolling.roll(formula, Scripted(throws))[0])] += chance
        except OutOfThrowsError as wanted:
            (sides,) = wanted.args
            if len(throws) < most_throws:
                ways += [((*throws, face), chance / sides) for face in range(1, sides + 1)]
    return found


def evenly(totals):
    counts = Counter(totals)
    return {total: Fraction(count, counts.total()) for total, count in counts.items()}


EXACT = {
    "2d6+1": {total + 1: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)},
    "4d6kh3": evenly(sum(dice) - min(dice) for dice in product(D6, repeat=4)),
    "d20 adv": {face: Fraction(2 * face - 1, 400) for face in range(1, 21)},
    "2d20kl1": {face: Fraction(41 - 2 * face, 400) for face in range(1, 21)},
    "4dF": {total: Fraction(ways, 81) for total, ways in enumerate([1, 4, 10, 16, 19, 16, 10, 4, 1], -4)},
    "d%": evenly(range(1, 101)),
    "d6ro<3": {face: Fraction(1 if face < 3 else 4, 18) for face in D6},
    "4d6t5": {hits: Fraction(comb(4, hits) * 2 ** (4 - hits), 81) for hits in range(5)},
    "2d10t8f1": evenly(map(sum, product([-1, 0, 0, 0, 0, 0, 0, 1, 1, 1], repeat=2))),
    "d6!": {6 * aces + face: Fraction(1, 6 ** (aces + 1)) for aces in range(5) for face in range(1, 6)},
    "d6rr1": dict.fromkeys(range(2, 7), (1 - Fraction(1, 6**5)) / 5),
}


@pytest.mark.parametrize("typed", EXACT)
def test_every_total_has_its_exact_chance(typed):
    assert odds(typed) == EXACT[typed]


def test_a_trait_roll_fails_and_raises_as_often_as_it_should():
    found = odds("sw8", of=lambda result: result.verdict[1:])
    assert found[False, 0, True] == Fraction(1, 48)
    assert found[False, 0, False] == Fraction(3, 8) * Fraction(3, 6) - Fraction(1, 48)
    assert found[True, 0, False] == Fraction(7, 8) * Fraction(31, 36) - Fraction(3, 16)


@pytest.mark.parametrize("typed", ["2d6+1", "4dF", "d6!", "4d6t5"])
def test_the_real_stream_keeps_to_those_odds(typed):
    formula, chance, tries = notation.read(typed), Chance(seed="odds"), 2000
    seen = Counter(rolling.roll(formula, chance)[0].total for _ in range(tries))
    for total, share in EXACT[typed].items():
        assert abs(seen[total] - tries * share) <= 4 * (tries * share * (1 - share)) ** 0.5 + 1, total

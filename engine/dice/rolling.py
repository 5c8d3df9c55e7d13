"""Rolling a formula, and setting out every die that was thrown."""

import math
import operator
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple

from engine.cards.chance import Chance
from engine.dice import steps
from engine.dice.formula import (
    FATE,
    MOST_EXTRA,
    Arithmetic,
    Formula,
    Group,
    Negative,
    Noted,
    Number,
    Pool,
    Ranked,
    Step,
    Target,
    Term,
    Trait,
)

_USUAL_TARGET = Target(">=", 4)
_RAISE = 4
_OPERATORS: dict[str, Callable[[Fraction, Fraction], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
}
_TYPESET = str.maketrans("-*", "−×")


class Piece(NamedTuple):
    """A stretch of a roll's working. One that is struck out did not count."""

    text: str
    struck: bool = False


class Verdict(NamedTuple):
    """How a total did against its target. Only a trait roll has raises, or can fail critically."""

    target: Target
    success: bool
    raises: int = 0
    critical: bool = False


class Result(NamedTuple):
    """What one repeat of a roll came to."""

    working: tuple[Piece, ...]
    total: int
    verdict: Verdict | None
    cut_short: bool
    """Whether a die would have been thrown again, but for `MOST_EXTRA`."""


@dataclass
class Worked:
    """A die or a term that has been rolled: its value, and the working that shows how."""

    value: Fraction
    working: list[Piece] = field(default_factory=list)
    kept: bool = True
    exploded: bool = False

    def drop(self) -> None:
        self.kept, self.working = False, [Piece(one.text, struck=True) for one in self.working]

    def become(self, other: "Worked") -> None:
        self.drop()
        self.kept, self.value, self.working = True, other.value, [*self.working, Piece("→"), *other.working]


def roll(formula: Formula, chance: Chance) -> tuple[Result, ...]:
    """One result for each repeat. This never refuses."""
    roller = Roller(chance)
    return tuple(roller.result(formula) for _ in range(formula.repeats))


@dataclass
class Roller:
    """Throws the dice of one roll, from left to right, and keeps count of the extra throws."""

    chance: Chance
    spare_throws: int = MOST_EXTRA
    cut_short: bool = False
    double_ones: list[bool] = field(default_factory=list)
    """For each trait roll in this repeat, whether both of its dice came up 1."""

    def result(self, formula: Formula) -> Result:
        self.double_ones, self.cut_short = [], False
        worked = self.worked(formula.term)
        total = math.floor(worked.value)
        return Result(tuple(worked.working), total, self._verdict(total, formula.target), self.cut_short)

    def _verdict(self, total: int, target: Target | None) -> Verdict | None:
        is_trait = bool(self.double_ones)
        if (target := target or (_USUAL_TARGET if is_trait else None)) is None:
            return None
        if any(self.double_ones):
            return Verdict(target, success=False, critical=True)
        success = total in steps.showing(*target)
        has_raises = is_trait and success and target.sign == ">="
        return Verdict(target, success, (total - target.number) // _RAISE if has_raises else 0)

    def worked(self, term: Term) -> Worked:
        match term:
            case Number():
                return Worked(term.value, [Piece(term.written)])
            case Pool():
                return self._pool(term)
            case Trait():
                dice = [self._pool(one) for one in term.dice]
                self.double_ones.append([one.value for one in dice] == [1, 1])
                _keep_or_drop(dice, Step("keep", Ranked(highest=True, number=1)))
                return Worked(_sum(dice), _listed(dice, " or "))
            case Group():
                terms = [self.worked(one) for one in term.terms]
                for step in term.steps:
                    _keep_or_drop(terms, step)
                return Worked(_sum(terms), [Piece("("), *_listed(terms), Piece(f"){term.written}")])
            case Negative():
                inner = self.worked(term.term)
                return Worked(-inner.value, [Piece("−"), *inner.working])
            case Noted():
                inner = self.worked(term.term)
                return Worked(inner.value, [*inner.working, Piece(f" {term.note}")])
            case Arithmetic():
                left, right = self.worked(term.left), self.worked(term.right)
                value = Fraction(_OPERATORS[term.sign](left.value, right.value))
                return Worked(
                    value, [*left.working, Piece(f" {term.sign.translate(_TYPESET)} "), *right.working]
                )

    def _pool(self, pool: Pool) -> Worked:
        dice = [self._throw(pool) for _ in range(pool.count)]
        for step in pool.steps:
            if step.action in {"keep", "drop"}:
                _keep_or_drop(dice, step)
                continue
            for die in _picked(dice, step)[: 1 if step.action == "add one" else None]:
                after = next(place for place, one in enumerate(dice, start=1) if one is die)
                dice[after:after] = self._change(die, step, pool)
        if pool.successes is not None:
            for die in (one for one in dice if one.kept):
                score = (die.value in pool.successes) - (die.value in pool.failures)
                die.value = Fraction(score)
                die.working.append(Piece({1: "✓", 0: "", -1: "✗"}[score]))
        return Worked(_sum(dice), [Piece(f"{pool.written} ("), *_listed(dice), Piece(")")])

    def _change(self, die: Worked, step: Step, pool: Pool) -> list[Worked]:
        """Do a step to one die that it picked. Return any dice that this adds to the pool."""
        if step.action in {"at least", "at most"}:
            die.become(Worked(Fraction(step.bound), [Piece(str(step.bound))]))
            return []
        added, last = [], die
        while (step.action == "reroll" or not last.exploded) and self._take_spare_throw():
            new = self._throw(pool)
            if step.action == "reroll":
                die.become(new)
            elif step.action == "compound":
                die.value += new.value
                die.working += [Piece("!+"), *new.working]
            else:
                last.exploded = True
                last.working.append(Piece("!"))
                added.append(last := new)
            if not (step.again and _picked([new], step)):
                break
        return added

    def _take_spare_throw(self) -> bool:
        self.spare_throws -= 1
        self.cut_short |= self.spare_throws < 0
        return self.spare_throws >= 0

    def _throw(self, pool: Pool) -> Worked:
        value = pool.faces[self.chance.roll(len(pool.faces)) - 1]
        return Worked(Fraction(value), [Piece("−0+"[value + 1] if pool.faces == FATE else str(value))])


def _picked(among: Sequence[Worked], step: Step) -> list[Worked]:
    kept = [one for one in among if one.kept]
    if isinstance(step.picks, Ranked):
        return sorted(kept, key=lambda one: one.value, reverse=step.picks.highest)[: step.picks.number]
    return [one for one in kept if one.value in step.picks]


def _keep_or_drop(among: Sequence[Worked], step: Step) -> None:
    picked = set(map(id, _picked(among, step)))
    for one in among:
        if (id(one) in picked) == (step.action == "drop"):
            one.drop()


def _sum(among: Iterable[Worked]) -> Fraction:
    return sum((one.value for one in among if one.kept), Fraction())


def _listed(among: Iterable[Worked], between: str = ", ") -> list[Piece]:
    return [piece for one in among for piece in (Piece(between), *one.working)][1:]

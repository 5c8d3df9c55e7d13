"""Refusing a roll that is huge, endless or meaningless, from its formula alone."""

from fractions import Fraction

from engine.base.errors import InvalidError
from engine.base.text import quote
from engine.cards.chance import Chance
from engine.dice import rolling
from engine.dice.formula import (
    MOST_DICE,
    MOST_LIKELY,
    Arithmetic,
    Formula,
    Group,
    Noted,
    Pool,
    Showing,
    Term,
    pools,
)


def require_rollable(formula: Formula) -> None:
    every = pools(formula.term)
    if (count := formula.repeats * sum(pool.count for pool in every)) > MOST_DICE:
        raise InvalidError(f"That is {count:,} dice, and a roll may have {MOST_DICE}.")
    for pool in every:
        _require_countable(pool)
    if formula.repeats * sum(map(_likely_throws, every)) > MOST_LIKELY:
        raise InvalidError(
            f"With its explosions and rerolls, that would come to over {MOST_LIKELY} dice. Roll fewer."
        )


def _require_countable(pool: Pool) -> None:
    if pool.successes is None:
        if pool.failures.ranges:
            raise InvalidError(
                f"{quote(pool.written)} counts failures, so it needs a target, as in 6d10t7f1."
            )
    elif not (pool.successes.share_of(pool.faces) or any(step.action == "compound" for step in pool.steps)):
        raise InvalidError(
            f"{quote(pool.written)} counts each die that succeeds, and none could. "
            "To give the total a target, write it as in 2d6 vs 7."
        )


def _likely_throws(pool: Pool) -> Fraction:
    throws = Fraction(pool.count)
    for step in pool.steps:
        if step.action in {"reroll", "explode", "compound"} and isinstance(step.picks, Showing):
            share = step.picks.share_of(pool.faces)
            if step.again and share == 1:
                does = "be rerolled" if step.action == "reroll" else "explode"
                raise InvalidError(f"{quote(pool.written)} would never end, because every face would {does}.")
            if not share and step.action != "reroll":
                raise InvalidError(f"{quote(pool.written)} could never explode, because it has no such face.")
            throws *= 1 / (1 - share) if step.again else 1 + share
    return throws


def require_never_zero(divisor: Term) -> None:
    if _is_safe(divisor):
        return
    if pools(divisor):
        raise InvalidError("That might divide by zero. Divide by a number, or by plain dice such as d4.")
    if _constant(divisor) == 0:
        raise InvalidError("That divides by zero.")


def _constant(term: Term) -> Fraction:
    return rolling.Roller(Chance(seed="")).worked(term).value


def _is_safe(term: Term) -> bool:
    """Whether it is plainly above zero, however its dice fall."""
    match term:
        case _ if not pools(term):
            return _constant(term) > 0
        case Pool():
            return term.faces.start > 0 and not term.steps and term.successes is None
        case Group():
            return not term.steps and all(map(_is_safe, term.terms))
        case Noted():
            return _is_safe(term.term)
        case Arithmetic():
            return term.sign in {"+", "*", "/"} and _is_safe(term.left) and _is_safe(term.right)
    return False

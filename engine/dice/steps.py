"""What may follow dice, such as `kh3`, `!` or `t7`. docs/dice.md says where Avrae and Dice Maiden differ."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from engine.base.errors import InvalidError
from engine.base.text import quote
from engine.cards.audit import MOST_SIDES
from engine.dice.formula import Action, Pool, Ranked, Showing, Step

_FAR = 10**200
"""Beyond any total that can be typed."""


class _Word(NamedTuple):
    action: Action
    usually: str
    """How a bare number after it is read: as a comparison, or as `h` or `l` for the highest or lowest few."""
    again: bool = False


_WORDS = {
    "k": _Word("keep", "h"),
    "d": _Word("drop", "l"),
    "p": _Word("drop", "="),
    "r": _Word("reroll", "<="),
    "ir": _Word("reroll", "<=", again=True),
    "ro": _Word("reroll", "="),
    "rr": _Word("reroll", "=", again=True),
    "ra": _Word("add one", "="),
    "e": _Word("explode", ">=", again=True),
    "ie": _Word("explode", ">=", again=True),
    "!": _Word("explode", ">=", again=True),
    "eo": _Word("explode", ">="),
    "!!": _Word("compound", ">=", again=True),
    "mi": _Word("at least", "<"),
    "ma": _Word("at most", ">"),
}
_COUNTING = {"t": ">=", "f": "<="}

WORD = "|".join(sorted([*_WORDS, *_COUNTING], key=len, reverse=True))
COMPARISON = "[<>]=?|==?"
STEP = rf"({WORD})(?:(?!(?<=!) ) ?(?:([hl])|({COMPARISON})(?= ?\d))? ?(\d+)?)?"
"""A word, which dice it picks, and a number. A space after `!` ends it, so `d6! >= 4` has a target."""


def number(digits: str) -> int:
    if int(digits) > MOST_SIDES:
        raise InvalidError(f"{quote(digits)} is too large. A number in a roll may be {MOST_SIDES:,} at most.")
    return int(digits)


def showing(sign: str, face: int) -> Showing:
    start = {">": face + 1, "<": -_FAR, "<=": -_FAR}.get(sign, face)
    stop = {"<": face, ">": _FAR, ">=": _FAR}.get(sign, face + 1)
    return Showing((range(start, stop),))


def _parts(written: str) -> tuple[str, str, int | None]:
    word, rank, sign, digits = re.findall(STEP, written)[0]
    return word, rank or sign, number(digits) if digits else None


def _step(written: str, count: int, highest_face: int | None) -> Step:
    word, how, amount = _parts(written)
    action, usually, again = _WORDS[word]
    how = how or usually
    if action in {"at least", "at most"} and how != usually:
        raise InvalidError(f"{quote(written)} takes only a number, as in 8d6{word}2.")
    if how in {"h", "l"}:
        amount = 1 if amount is None else amount
        if again:
            raise InvalidError(f"{quote(written)} would never end, as some die is always highest or lowest.")
        if amount == 0 or (action == "drop" and amount >= count):
            raise InvalidError(
                f"{quote(written)} would {action} {'every die' if amount else 'no dice'}. "
                "To add more dice, put + before them."
            )
        return Step(action, Ranked(how == "h", amount))
    if amount is None and action in {"explode", "compound"}:
        amount = highest_face
    if amount is None:
        raise InvalidError(f"{quote(written)} needs a number after it, as in 4d6{word}2.")
    return Step(action, showing(how, amount), again, amount)


def of_group(written: Sequence[str], count: int) -> tuple[Step, ...]:
    for one in written:
        if _parts(one)[0] not in {"k", "d", "p"}:
            raise InvalidError(f"{quote(one)} must come straight after dice, as in (2d6! + 1).")
        if count == 1:
            raise InvalidError(f"{quote(one)} needs dice or a list to pick from, as in (d8, d6)kh1.")
    return tuple(_step(one, count, None) for one in written)


def applied(pool: Pool, written: str) -> Pool:
    """The pool with one more step, or with a way to count it."""
    pool = replace(pool, written=pool.written + written.replace(" ", ""))
    word, how, amount = _parts(written)
    if word in _COUNTING:
        if amount is None or how in {"h", "l"}:
            raise InvalidError(f"{quote(written)} needs a number after it, as in 6d10t7f1.")
        counts = showing(how or _COUNTING[word], amount)
        return replace(pool, successes=counts) if word == "t" else replace(pool, failures=counts)
    step = _step(written, pool.count, pool.faces[-1])
    if pool.steps and (both := _merged(pool.steps[-1], step)):
        return replace(pool, steps=(*pool.steps[:-1], both))
    return replace(pool, steps=(*pool.steps, step))


def _merged(first: Step, second: Step) -> Step | None:
    """As in Avrae, `rr1rr2` is one step, so that its second half cannot bring back a 1."""
    alike = first.action in {"reroll", "explode"} and (first.action, first.again) == (
        second.action,
        second.again,
    )
    if alike and isinstance(first.picks, Showing) and isinstance(second.picks, Showing):
        return first._replace(picks=Showing(first.picks.ranges + second.picks.ranges))
    return None

"""Reading a roll as it was typed. Lark does the parsing.

Every refusal comes from here, before any die is thrown. One that depended on the dice would tell the player
what the stream gives next, and leave those numbers there for their real roll.
"""

import re
from dataclasses import replace
from fractions import Fraction
from typing import cast

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args

from engine.base.errors import InvalidError
from engine.base.text import clean_line, plain_numbers, quote
from engine.dice import checks, labels, steps
from engine.dice.formula import (
    FATE,
    Arithmetic,
    Formula,
    Group,
    Negative,
    Noted,
    Number,
    Pool,
    Target,
    Term,
    Trait,
)

LONGEST = 300
DEEPEST = 10
MOST_REPEATS = 20
_WILD_DIE = "6"
_EXAMPLES = "A roll looks like 2d6+1, 4d6kh3 or sw8, and /help topic:dice has more."

_GRAMMAR = rf"""
start: sum                             -> plain
     | sum AGAINST NUMBER              -> against
     | sum COMPARISON NUMBER STEP*     -> compared
?sum: product | sum (PLUS | MINUS) product    -> arithmetic
?product: signed | product TIMES signed       -> arithmetic
?signed: noted | MINUS signed                 -> negative
?noted: atom | atom NOTE
?atom: NUMBER                          -> number
     | DICE STEP*                      -> pool
     | TRAIT [WILD]                    -> trait
     | "(" terms ")" STEP*             -> group
terms: sum ("," sum)*

DICE.2: /(\d+ ?)?d ?(\d+|%|f)/
TRAIT: "sw" / ?d?\d+/
WILD: ("wild" | "w") / ?d?\d+/
AGAINST.2: "vs" | "tn" | "dc"
STEP: /{steps.STEP}/
COMPARISON: /{steps.COMPARISON}/
NUMBER: /\d+(\.\d+)?/
NOTE: /\[[^]]+]/
PLUS: "+"
MINUS: "-"
TIMES: /\/\/|[*x\/%]/
%ignore " "
"""
_NARROW = {wide: wide - 0xFEE0 for wide in range(ord("！"), ord("～") + 1)}
_SIGNS = _NARROW | str.maketrans("×✕✖÷", "***/")
_POWER = re.compile(r"\S\s*(\*\*|\^)\s*[-(d]?\d")
_REPEATS = re.compile(r"(\d+)(?: ?x ?| )(?=[\d(]|sw)|(\d+) ?x ?(?=d)")
_ADVANTAGE = re.compile(r" (adv|dis)\b")
_ONE_D20 = re.compile(r"(?<![\w.])1?d20(?![\w!])")


@v_args(inline=True)
class _Builder(Transformer[Token, Formula]):
    """Builds each part of a formula as Lark finds it. A method is named for its rule in the grammar."""

    def number(self, digits: str) -> Term:
        steps.number(digits.partition(".")[0])
        return Number(Fraction(digits), str(digits))

    def pool(self, dice: str, *written: str) -> Pool:
        dice = dice.replace(" ", "")
        count, _, size = dice.partition("d")
        faces = FATE if size == "f" else range(1, 101 if size == "%" else steps.number(size) + 1)
        pool = Pool(steps.number(count or "1"), faces, dice.replace("f", "F"))
        if not (pool.count and faces):
            raise InvalidError(
                f"{quote(dice)} rolls nothing. It needs at least one die, with a side or more."
            )
        for one in written:
            pool = steps.applied(pool, one.strip())
        return pool

    def trait(self, die: str, wild: str | None) -> Term:
        sides, wild_sides = (re.sub(r"\D", "", one) for one in (die, wild or _WILD_DIE))
        dice = [replace(self.pool(f"d{sides}", "!!"), written=f"d{sides}")]
        if int(wild_sides):
            dice.append(replace(self.pool(f"d{wild_sides}", "!!"), written=f"wild d{wild_sides}"))
        return Trait(tuple(dice))

    def terms(self, *terms: Term) -> tuple[Term, ...]:
        return terms

    def group(self, terms: tuple[Term, ...], *written: str) -> Term:
        return Group(terms, steps.of_group(written, len(terms)), "".join(written).replace(" ", ""))

    def noted(self, term: Term, note: str) -> Term:
        return Noted(term, str(note))

    def negative(self, _sign: str, term: Term) -> Term:
        return Negative(term)

    def arithmetic(self, left: Term, sign: str, right: Term) -> Term:
        if sign in {"/", "//", "%"}:
            checks.require_never_zero(right)
        return Arithmetic(left, sign.replace("x", "*"), right)

    def plain(self, term: Term) -> Formula:
        if isinstance(term, Number):
            raise InvalidError(f"{quote(term.written)} has no dice in it. {_EXAMPLES}")
        return Formula(term)

    def against(self, term: Term, _word: str, digits: str) -> Formula:
        return Formula(term, _target(">=", digits))

    def compared(self, term: Term, sign: str, digits: str, *written: str) -> Formula:
        """After dice alone, a comparison counts successes. After anything else, it is the total's target."""
        target = _target(sign, digits)
        if isinstance(term, Pool) and term.successes is None and (term.count > 1 or written):
            successes = steps.showing(sign, target.number)
            term = replace(term, written=f"{term.written}{sign}{digits}", successes=successes)
            for one in written:
                term = steps.applied(term, one.strip())
            return Formula(term)
        if written:
            raise InvalidError(f"{quote(written[0])} must come straight after dice, as in 4d6kh3 + 1.")
        return Formula(term, target)


def _target(sign: str, digits: str) -> Target:
    if "." in digits:
        raise InvalidError(f"A target is a whole number, and {quote(digits)} is not.")
    return Target(str(sign), steps.number(digits))


_PARSER = Lark(_GRAMMAR, parser="lalr", transformer=_Builder())


def read(typed: str) -> Formula:
    """Read a roll, such as `6 4d6kh3 # stats`, or refuse it."""
    if len(typed) > LONGEST:
        raise InvalidError(f"A roll may have {LONGEST} characters, and that has {len(typed):,}.")
    if _POWER.search(_in_ascii(typed)):  # Cleaning would take the ** for bold, and leave another number.
        raise InvalidError("A roll cannot have powers. To multiply, use one *.")
    text = clean_line(typed).strip("` ").replace("≥", ">=").replace("≤", "<=")
    notation, label = labels.split(text, _in_ascii(text))
    notation = _with_advantage(re.sub(r"\[[^]]*]|([A-Z])", _lowered, notation))
    repeats = 1
    if found := _REPEATS.match(notation):
        repeats, notation = int(found[1] or found[2]), notation[found.end() :]
    if not 1 <= repeats <= MOST_REPEATS:
        raise InvalidError(f"A number and a space before a roll repeat it, from 1 to {MOST_REPEATS} times.")
    formula = _parsed(notation)._replace(repeats=repeats, label=label)
    checks.require_rollable(formula)
    return formula


def _in_ascii(text: str) -> str:
    return plain_numbers(text).translate(_SIGNS)


def _lowered(found: re.Match[str]) -> str:
    """A note keeps its capitals."""
    return found[0].lower() if found[1] else found[0]


def _with_advantage(notation: str) -> str:
    if (found := _ADVANTAGE.search(notation)) is None:
        return notation
    rest = notation[: found.start()] + notation[found.end() :]
    if not _ONE_D20.search(rest):
        raise InvalidError(f"{quote(found[1])} needs a single d20. For other dice, write 2d8kh1 or 2d8kl1.")
    return _ONE_D20.sub("2d20kh1" if found[1] == "adv" else "2d20kl1", rest, count=1)


def _parsed(notation: str) -> Formula:
    depth = 0
    for bracket in re.findall("[()]", re.sub(r"\[[^]]*]", "", notation)):
        depth += 1 if bracket == "(" else -1
        if depth > DEEPEST:
            raise InvalidError(f"A roll may have brackets {DEEPEST} deep at most.")
    if depth:
        raise InvalidError(f"The brackets in {quote(notation)} do not pair up.")
    if re.search("(- ?){3}", notation):
        raise InvalidError(f"{quote(notation)} has too many minus signs in a row.")
    try:
        formula = _PARSER.parse(notation)
    except UnexpectedInput as error:
        raise InvalidError(f"{_fault(notation, error)} {_EXAMPLES}") from None
    return cast("Formula", formula)


def _fault(notation: str, error: UnexpectedInput) -> str:
    if isinstance(error, UnexpectedToken) and error.token.type == "$END":
        return f"{quote(notation)} stops too soon." if notation else "There is nothing to roll."
    place = error.pos_in_stream or 0
    while place and notation[place - 1 : place + 1].isalpha():  # Name the whole of a word.
        place -= 1
    understood, rest = notation[:place].strip(), notation[place:]
    if not understood:
        return f"I cannot read {quote(rest)} as dice."
    return f"I cannot read {quote(rest)} after {quote(understood)}. {labels.HINT}"

"""Telling where a roll's notation ends and its label begins, as in `d20+5 stealth`."""

import re

from engine.base.errors import InvalidError
from engine.base.text import quote
from engine.dice.steps import WORD

LONGEST = 100
HINT = "If it is a label, put # before it."

_NOTATION = rf"(?:(?:{WORD})[hl]?|df|sw|w|wild|x|adv|dis)(?![^\W\d]|')|(?:vs|tn|dc) ?\d|[a-z]+[<>=]*\d"
"""The start of a word that is notation, or that is meant to be, since it has a number in it."""
_START = re.compile(
    rf"""
      \[[^]]*]
    | (?P<marked> \# | \ !(?=\ \d | \ ?(?!{_NOTATION.replace(" ", "[ ]")})[^-+*/<>=!(),\d ]) )
    | (?P<bare> \ (?!{_NOTATION.replace(" ", "[ ]")}) (?=[^\W\d_] | ["'\u2600-\U0010ffff] | <a?:) )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MEANT_TO_COUNT = re.compile(
    r"^(plus|minus|times|keep|drop|reroll|explod\w+|k[^\Waeiou]|[hl]k)\b"
    r"|\b((dis)?advantage|adv|dis|\d*d\d+)\b|[-+*] ?\d+\b",
    re.IGNORECASE,
)


def split(text: str, readable: str) -> tuple[str, str]:
    """The notation and the label. `readable` is `text`, letter for letter, with its signs in ASCII."""
    start = next((found for found in _START.finditer(readable) if found.lastgroup), None)
    if start is None:
        return readable, ""
    label = text[start.end() :].strip()
    if start["bare"] and (lost := _MEANT_TO_COUNT.search(readable[start.end() :])):
        raise InvalidError(
            f"{quote(lost[0])} would not count, because I read {quote(label)} as a label. "
            f"Write the whole roll first, as in 4d6kh3 + 2 or d20 adv. {HINT}"
        )
    if len(label) > LONGEST:
        raise InvalidError(f"A label may have {LONGEST} characters. Put the rest in text.")
    return readable[: start.start()].strip(), label

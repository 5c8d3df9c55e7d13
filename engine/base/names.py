"""Finding the one thing that a typed name or an autocomplete id means."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from heapq import nlargest
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from anyascii import anyascii

from engine.base.errors import AmbiguousError, InvalidError
from engine.base.text import fold, listing, quote, short_emoji, spelling

T_co = TypeVar("T_co", covariant=True)
T = TypeVar("T")

_FEW = 8
"""Up to this many choices can be listed in a refusal. With more, it suggests the nearest."""
_COMPARED = 100
"""difflib is slow, so it is given only so many names: those with most pairs of letters in common."""
_WORD = re.compile(r"""[^\W_]+|[^-\s_"'.()\[\]/–—«»„「」・]""")  # Any other sign is a word by itself.
_LATIN = re.compile("[\u00c0-\u02af\u1e00-\u1eff]")
_LETTER = re.compile(r"[^\W\x00-\x7f]")  # Any that ASCII does not have.
_REF = re.compile("id:[0-9]+")  # No name can be this, so it is never a misspelling of one.

MENTION = re.compile("<@!?([0-9]{1,20})>")


class Player(NamedTuple):
    """What a person is called, and the number in a mention of them."""

    name: str
    user: int


@dataclass(frozen=True)
class Choice(Generic[T_co]):
    """Something that can be picked: by its id from autocomplete, or by its name when typed."""

    id: str
    name: str
    value: T_co
    """What `pick` returns for it."""
    note: str = ""
    """A remark that menus show after the name."""
    player: Player | None = None
    """Whose character this is. Their name or mention finds it too."""

    @property
    def label(self) -> str:
        return f"{self.name} · {self.note}" if self.note else self.name


def without_note(typed: str) -> str:
    """Drop the note after a name. Discord sends a choice's label if the command was edited after picking."""
    return typed.partition(" · ")[0]


def exactly(typed: str, choices: Sequence[Choice[T]]) -> list[Choice[T]]:
    """The choices whose id is the typed text or, failing that, whose name or label is."""
    # Discord sends a choice's label in place of its id when the command was edited after picking.
    if by_id := [choice for choice in choices if choice.id == typed.strip()]:
        return by_id
    for reduce in (spelling, fold):
        wanted = reduce(typed)
        if named := [choice for choice in choices if _is_called(choice, wanted, reduce)]:
            return named
    return []


def _is_called(choice: Choice[T], wanted: str, reduce: Callable[[str], str]) -> bool:
    """A label can be thousands of letters long, so it is looked at only if its name fits."""
    name = reduce(choice.name)
    return wanted == name or (wanted.startswith(name) and wanted == reduce(choice.label))


def starting(typed: str, choices: Iterable[Choice[T]]) -> list[Choice[T]]:
    """The choices in whose name each typed word starts a word or, failing that, those of the player named."""
    offered = list(choices)
    if mention := MENTION.fullmatch(typed.strip()):
        return [choice for choice in offered if choice.player and choice.player.user == int(mention[1])]
    wanted = _words(typed)
    if named := [one for one in offered if any(_starts(wanted, words) for words in _readings(one.name))]:
        return named
    players = [Choice(choice.id, choice.player.name, choice) for choice in offered if choice.player]
    return [found.value for found in _matches(typed.strip().removeprefix("@"), players)] if players else []


def _words(text: str) -> list[str]:
    """A name's words, with `ø` as `o` and without the quotes and brackets around them."""
    return _WORD.findall(_in_ascii(_LATIN, fold(short_emoji(text))))


def _in_ascii(letters: re.Pattern[str], text: str) -> str:
    return letters.sub(lambda letter: anyascii(letter[0]), text)


def _readings(name: str) -> list[list[str]]:
    """The words by which a name is found: as it is written, and as `Ivan` for `Иван` or `OBrien`."""
    return [_words(text) for text in {name, _in_ascii(_LETTER, name).replace("'", "")}]


def _starts(wanted: Sequence[str], words: Sequence[str]) -> bool:
    rest = iter(words)
    return bool(wanted) and all(any(word.startswith(start) for word in rest) for start in wanted)


def _matches(typed: str, choices: Sequence[Choice[T]]) -> list[Choice[T]]:
    """The choices that fit best: exactly, as a whole name loosely spelled, or as part of one."""
    if _REF.fullmatch(typed):
        return [choice for choice in choices if choice.id == typed]
    if exact := exactly(typed, choices):
        return exact
    partly, wanted = starting(typed, choices), _words(typed)
    return [choice for choice in partly if wanted in _readings(choice.name)] or partly


def pick(typed: str, choices: Iterable[Choice[T]], what: str) -> T:
    """Find the one choice that was meant, or refuse.

    An exact match wins. Otherwise the text must start words in only one name, so that `verd` finds Baron
    Verdigris. `what` ends the refusal's sentence "… is not", as in "a character at this table".
    """
    offered = list(choices)
    matches = _matches(typed, offered)
    if matches and all(choice.value == matches[0].value for choice in matches[1:]):
        return matches[0].value
    is_mention = MENTION.fullmatch(typed.strip())
    said = "That mention" if is_mention else quote(typed)
    if matches:
        meanings = listing((choice.label for choice in matches), "or")
        advice = "Type the name" if is_mention else "Type more of it"
        raise AmbiguousError(f"{said} could be {meanings}. {advice}, or pick from the list.")
    advice = "Type a name, or pick from the list." if is_mention else _way_forward(typed, offered)
    raise InvalidError(f"{said} is not {what}. {advice}")


def nearest(typed: str, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The name that a misspelling is closest to, if any is close enough."""
    folded = {fold(name): name for name in names}
    wanted = fold(typed[:100])
    pairs = set(pairwise(wanted))
    likeliest = nlargest(_COMPARED, folded, key=lambda name: len(pairs.intersection(pairwise(name))))
    close = get_close_matches(wanted, likeliest, n=1, cutoff=cutoff)
    return folded[close[0]] if close else None


def _way_forward(typed: str, offered: Sequence[Choice[T]]) -> str:
    names = [choice.name for choice in offered]
    if not names:
        return "There are none to choose from."
    if _REF.fullmatch(typed) and len(names) > _FEW:
        return "Type a name, or pick from the list."
    if close := nearest(typed, names, cutoff=0.6 if len(names) <= _FEW else 0):
        return f"Did you mean {close}?"
    return f"Choose {listing(names, 'or')}."

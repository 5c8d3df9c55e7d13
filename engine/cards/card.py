"""Playing cards: their codes, how they are shown, and the ways people type them."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, Self

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

from engine.base.errors import InvalidError
from engine.base.text import fold, quote, split_list


class Suit(StrEnum):
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"

    @property
    def letter(self) -> str:
        return self[0].upper()

    @property
    def symbol(self) -> str:
        return _SYMBOLS[self]

    @property
    def is_red(self) -> bool:
        return self in {Suit.DIAMONDS, Suit.HEARTS}

    @property
    def singular(self) -> str:
        return self.removesuffix("s")


_SYMBOLS = dict(zip(Suit, "♣♦♥♠", strict=True))
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_JOKERS = {"RJ": "Red Joker", "BJ": "Black Joker"}
_SUITS = {suit.letter: suit for suit in Suit}
_CODES = (*(rank + suit.letter for suit in Suit for rank in RANKS), *_JOKERS)
_SHOWN = {code: _JOKERS.get(code) or code[:-1] + _SUITS[code[-1]].symbol for code in _CODES}
_HAND_ORDER = {code: place for place, code in enumerate(_CODES)}
_RANK_NAME = re.compile(r"\b(?:jack|queen|king|ace)s?")


class Face(NamedTuple):
    """What a card of any deck says."""

    name: str
    text: str = ""
    code: str = ""
    """For a playing card, its code, such as `QD`."""
    reversed: bool = False

    @property
    def shown(self) -> str:
        return f"{self.name} (reversed)" if self.reversed else self.name


class Card(str):
    """A playing card, as a string such as `QD`, `10H` or `RJ` (the Red Joker).

    The same card from a second pack is `QD.2`, so that no two cards on a table are equal.
    """

    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(
        cls, _source: type[Self], _handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())

    @property
    def code(self) -> str:
        """The card without its pack number: `QD` for `QD.2`."""
        return self.partition(".")[0]

    @property
    def is_joker(self) -> bool:
        return self[:2] in _JOKERS

    @property
    def rank(self) -> str | None:
        return None if self.is_joker else self.code[:-1]

    @property
    def suit(self) -> Suit | None:
        return None if self.is_joker else _SUITS[self.code[-1]]

    @property
    def is_face(self) -> bool:
        return self[0] in "JQK"

    @property
    def is_red(self) -> bool:
        return self.suit.is_red if self.suit else self.code == "RJ"

    @property
    def shown(self) -> str:
        """The card as players read it: `Q♦`."""
        return _SHOWN[self.code]

    @property
    def face(self) -> Face:
        return Face(self.shown, code=self.code)


def pack(number: int = 1) -> list[Card]:
    """The 54 cards of the first pack, or of a further one."""
    return [Card(code if number == 1 else f"{code}.{number}") for code in _CODES]


def packs(count: int) -> list[Card]:
    """The cards of this many packs."""
    return [card for number in range(count) for card in pack(number + 1)]


def distinct(cards: Iterable[Card]) -> list[Card]:
    """Keep one card of each code. In a menu, the same card from two packs is a single choice."""
    return list({card.code: card for card in cards}.values())


def in_hand_order(cards: Iterable[Card]) -> list[Card]:
    """Sort by suit and then rank, with Jokers last."""
    return sorted(cards, key=lambda card: (_HAND_ORDER[card.code], card))


def in_a_row(cards: Iterable[Card]) -> str:
    return " ".join(card.shown for card in cards)


def _spellings() -> dict[str, Card]:
    """Every accepted way to type each card, in lower case and without spaces."""
    words = "two three four five six seven eight nine ten jack queen king ace"
    spellings = {"rj": "RJ", "bj": "BJ", "redjoker": "RJ", "blackjoker": "BJ"}
    for rank, word in zip(RANKS, words.split(), strict=True):
        for suit in Suit:
            for said in (rank.lower(), word, *(["t"] if rank == "10" else [])):
                for sign in (suit.letter.lower(), suit.symbol, suit.singular, suit.value):
                    spellings |= dict.fromkeys(
                        (said + sign, sign + said, f"{said}of{sign}"), rank + suit.letter
                    )
    return {spelling: Card(code) for spelling, code in spellings.items()}


_SPELLINGS = _spellings()
_MOST_WORDS = 4  # As in "the queen of diamonds".
_ANY_JOKER = {"joker", "ajoker", "🃏"}


def _squeezed(typed: str) -> str:
    return re.sub(r"^the |[\s`*:]|\.$", "", fold(typed))


def _is_card(typed: str) -> bool:
    return (squeezed := _squeezed(typed)) in _SPELLINGS or squeezed in _ANY_JOKER


def spelled(typed: str) -> Card | None:
    """Read a typed card, or return None. A note after it, as on an autocomplete label, is ignored."""
    card, _, note = typed.partition("·")
    return None if any(map(_is_card, note.split("·"))) else _SPELLINGS.get(_squeezed(card))


def split_cards(typed: str) -> list[str]:
    """Split a list of cards, as in `3C, QC`, `3♣ · Q♣` or `3♣ Q♣ and red joker`.

    Whatever is not a card stays in the list, for `parse_card` to refuse.
    """
    found = []
    for entry in split_list(re.sub(r"(?i)[·•・&+]|\band\b", ",", typed)):
        words = re.findall("[♣♦♥♠]|[^ ♣♦♥♠]+", fold(entry))
        cards = []
        while size := next((n for n in range(_MOST_WORDS, 0, -1) if _is_card(" ".join(words[:n]))), 0):
            cards.append(" ".join(words[:size]))
            del words[:size]
        found += [entry] if words else cards
    return found


def could_become(typed: str) -> set[Card]:
    """The cards that someone who has typed this much may be about to name."""
    start = fold(typed).replace(" ", "")
    return {card for spelling, card in _SPELLINGS.items() if spelling.startswith(start)}


def parse_card(typed: str, held: Iterable[Card] | None = None) -> Card:
    """Read a typed card, or refuse. `joker` is enough if the cards that are `held` have only one of them."""
    if card := spelled(typed):
        return card
    if _squeezed(typed) in _ANY_JOKER:
        jokers = set(_JOKERS) if held is None else {card.code for card in held if card.is_joker}
        if len(jokers) == 1:
            return Card(jokers.pop())
        if not jokers:
            raise InvalidError("You do not hold a Joker. /hand shows what you hold.")
        raise InvalidError("There are two Jokers. Say which: red joker or black joker.")
    if len(cards := split_cards(typed)) > 1 and all(map(_is_card, cards)):
        raise InvalidError(f"{quote(typed)} is {len(cards)} cards, where one is wanted. Type just one.")
    raise InvalidError(f"{quote(typed)} is not a card. Type one like QD, 10H, ace of spades or red joker.")


def parse_suit(typed: str) -> Suit | None:
    wanted = fold(typed)
    return next((suit for suit in Suit if wanted in {suit.value, suit.singular, suit.symbol}), None)


def suits_in(typed: str) -> tuple[Suit, ...]:
    """Read suits, like `SH`, `♠ ♥` or their names. If anything else is there, return none."""
    words = re.findall(r"(?:club|diamond|heart|spade)s?|[^\s,;>]", re.sub(r"\band\b", ",", fold(typed)))
    suits = tuple(filter(None, (parse_suit(word) or _SUITS.get(word.upper()) for word in words)))
    return suits if len(suits) == len(words) else ()


def read_ranks(typed: str) -> tuple[str, ...]:
    """Read ranks and spans of ranks, like `9-A` or `2, 3, kings`."""
    words = _RANK_NAME.sub(lambda word: word[0][0], fold(typed)).upper()  # "kings" becomes "K".
    spans = [span.split("-") for span in re.sub(" ?(-|–|TO) ?", "-", words).replace(",", " ").split()]
    if words == "ALL":
        return RANKS
    if not spans or any(len(span) > 2 or not set(span) <= set(RANKS) for span in spans):
        raise InvalidError(f"{quote(typed)} is not a list of ranks. Type one like 9-A, or 2, 3, K, or all.")
    chosen = set()
    for span in spans:  # An ace can begin a span, as well as end one.
        order = ("A", *RANKS[:-1]) if span[0] == "A" else RANKS
        low, high = sorted((order.index(span[0]), order.index(span[-1])))
        chosen |= set(order[low : high + 1])
    return tuple(rank for rank in RANKS if rank in chosen)

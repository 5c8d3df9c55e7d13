"""Records of everything that happens to cards and dice.

With the session's seed, these are enough to check every shuffle and roll without knowing a game's rules.
"""

import json
from operator import not_
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter

from engine.cards.card import Card

MOST_CARDS = 3500
"""The most cards that an audit file may hold.

No table has as many, and it bounds the time that a check takes.
"""


class _OfCards(BaseModel, frozen=True, extra="forbid"):
    """The base of the records of cards. Each deck has piles of its own."""

    deck: str = Field(default="", exclude_if=not_)
    """The name of the deck, unless it is the game's own."""


class Added(_OfCards, frozen=True):
    """New cards come to the table, at the bottom of a pile."""

    kind: Literal["add"] = "add"
    pile: str
    cards: tuple[Card, ...]


class Removed(_OfCards, frozen=True):
    """Cards leave the table, from anywhere in a pile."""

    kind: Literal["remove"] = "remove"
    pile: str
    cards: tuple[Card, ...]


class Shuffled(_OfCards, frozen=True):
    """A pile is shuffled.

    `counter` is where the stream of chance stood, and `cards` the result, top first.
    """

    kind: Literal["shuffle"] = "shuffle"
    pile: str
    counter: int
    cards: tuple[Card, ...]


class Moved(_OfCards, frozen=True):
    """Cards go from one pile to another.

    A `draw` takes from the top of `source`, and the other kinds from anywhere in it. A `stack` puts the cards
    on top of `pile`, and the other kinds at the bottom.
    """

    kind: Literal["draw", "move", "stack"]
    source: str
    pile: str
    cards: tuple[Card, ...]
    name: str = Field(default="", exclude_if=not_)
    """What a card that is drawn from a named deck is called."""


class Stolen(_OfCards, frozen=True):
    """A card is taken at random from `source`, and goes to the bottom of `pile`."""

    kind: Literal["steal"] = "steal"
    counter: int
    source: str
    pile: str
    cards: tuple[Card]


class Turned(_OfCards, frozen=True):
    """Chance decides which way up a card is, as it is drawn."""

    kind: Literal["turn"] = "turn"
    counter: int
    card: Card
    reversed: bool


MOST_SIDES = 1_000_000
"""The most sides that a die may have."""


class Rolled(BaseModel, frozen=True, extra="forbid"):
    """A die is rolled. `counter` is where the stream of chance stood."""

    kind: Literal["roll"] = "roll"
    counter: int
    sides: Annotated[int, Field(ge=1, le=MOST_SIDES)]
    value: int


Record = Added | Removed | Shuffled | Moved | Stolen | Turned | Rolled


Records = list[Annotated[Record, Field(discriminator="kind")]]

_RECORDS = TypeAdapter(Records)


def as_json(records: Records | str) -> str:
    """A move's records, as they are stored."""
    return records if isinstance(records, str) else _RECORDS.dump_json(records).decode()


class Audited(BaseModel, frozen=True, extra="forbid"):
    """The records of one move, and the number of the move that undid it, if any did."""

    move: int
    undone_by: int | None = None
    records: Annotated[str, BeforeValidator(as_json)]
    """As JSON. A long session has a million cards in its records, which are too many to hold as objects."""

    def entry(self) -> dict[str, object]:
        """What an audit file says of the move."""
        return {"move": self.move, "undone_by": self.undone_by, "records": json.loads(self.records)}

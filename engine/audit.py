"""Records of all that happens to cards and dice, from which chance can be checked with no game's rules."""

from typing import Literal

from pydantic import BaseModel

from engine.cards import Card


class Added(BaseModel, frozen=True):
    """New cards come to the table, at the bottom of a pile."""

    kind: Literal["add"] = "add"
    pile: str
    cards: tuple[Card, ...]


class Shuffled(BaseModel, frozen=True):
    """A pile is sorted, then shuffled from this point of the stream into this order, top first."""

    kind: Literal["shuffle"] = "shuffle"
    pile: str
    counter: int
    cards: tuple[Card, ...]


class Moved(BaseModel, frozen=True):
    """Cards go to the bottom of another pile: a draw takes them from the top, a move from anywhere."""

    kind: Literal["draw", "move"]
    source: str
    pile: str
    cards: tuple[Card, ...]


class Rolled(BaseModel, frozen=True):
    """A die is rolled at this point of the stream."""

    kind: Literal["roll"] = "roll"
    counter: int
    sides: int
    value: int


Record = Added | Shuffled | Moved | Rolled

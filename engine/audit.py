"""Records of everything that happens to cards, from which a deal can be checked without any game's rules."""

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


Record = Added | Shuffled | Moved

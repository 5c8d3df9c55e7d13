"""Who is around, and whether deadlines are running."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

MISSES = 2
"""A player who misses this many deadlines in a row is marked as away."""
UNWATCHED = 60
"""The most moves that stand-ins make in a row. Then the table pauses, until a person moves."""

Span = Literal["turn", "fight"]


class Cover(BaseModel, frozen=True):
    """One player's leave to play another's characters while they are away."""

    owner: int
    player: int
    hand: bool
    """Whether it includes the hand. Only its owner can give that."""


class Pacing(BaseModel):
    """The state that keeps a slow table moving. None of it is part of the game, so undo leaves it alone."""

    away: list[int] = []
    """The seats whose prompts get their default answers at once."""
    covers: dict[int, Cover] = {}
    """Who is asked in place of each away seat, if anyone is."""
    handed: dict[int, Span] = {}
    """The NPCs whom the stand-in plays, by id, and for how long."""
    unwatched: int = 0
    """How many moves stand-ins have made since a person's."""
    nudged: list[int] = []
    """The seats that have been reminded to post, and have not moved since."""
    missed: dict[int, list[int]] = {}
    """The deadlines that each seat has missed in a row.

    Each is noted as the newest prompt's id at the time.
    """
    orders: dict[int, dict[str, dict[str, str]]] = {}
    """Standing orders, by seat and then by order id.

    Each maps the chosen keys, best first, to their labels.
    """
    offered_orders: list[int] = []
    """The seats that have been offered the usual standing orders."""
    last_moves: dict[int, int] = {}
    """Each seat's last move that could have come from a panel. By this a panel knows that it is spent."""
    paused: datetime | None = None
    """When the table was paused, if it is."""
    abandoned: bool = False
    """Whether the table paused itself, in which case anyone's move resumes it."""
    lap: int | None = None
    """The value of `Game.current_round` when it was last looked at."""
    idle: bool = False
    """Whether no player has moved since that round began."""

"""A practice game: what a game supplies for one, and what a table stores of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from engine.model.events import Event
from engine.model.moves import Move

LEARNER = 1
"""The seat of the one person at a practice table."""


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """A short scene that teaches a game, in about ten of the learner's moves."""

    title: str
    premise: str
    allies: Sequence[str]
    """The ready-made heroes that stand-ins take. The learner picks from the rest."""
    beats: Sequence[Move]
    """The story, from the start of its session. The first stand-in, who is any GM, makes each in turn,
    as soon as no rounds are running and nobody is awaited.
    """
    won: str
    lost: str
    """The closing words, if the learner's hero goes down."""
    hints: Mapping[str | type[Event], str]
    """Each is shown once: in the learner's first call of that kind, or with the first such event."""


class Practice(BaseModel):
    """How far a practice table has got."""

    stand_ins: list[int]
    """The seats that have no person."""
    beats_played: int = 0
    hinted: list[str] = []
    """The kinds of prompt that the learner has answered, and the events that have had their hint."""

"""What a table stores of its story, apart from the narration, which is in the log."""

from pydantic import BaseModel

NOTEBOOK = 0
"""In `Table.notes`, stands in for a character's id as the key of the GM's general notes."""


class Premise(BaseModel, frozen=True):
    """What the campaign is called, and what it is about."""

    title: str = ""
    text: str = ""


class Clock(BaseModel, frozen=True):
    """A counter that the whole table shares."""

    name: str
    value: int = 0
    size: int | None = None
    """Where it is full. With None it only counts."""


class OwedNarration(BaseModel, frozen=True):
    """A result that someone has yet to narrate."""

    move: int
    seat: int
    what: str
    """Completes "narrate …"."""
    quiet: bool
    """Whether it waits in their inbox with no ping."""

"""What a book is made of, whatever its format. Text is still in Discord's markup, and names seats."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from data.records import TableRecord

Format = Literal["html", "epub"]
Rules = Literal["brief", "full", "none"]
Edition = Literal["own", "open", "gm"]
"""What a book holds: all that its reader may know; what is open to all; or that and what the GM publishes."""

PROLOGUE = 0
"""The session number of whatever was told before the first session."""


class Mark(NamedTuple):
    """A line that shapes the story: a scene's title, its end, or a stage direction such as an entrance."""

    kind: Literal["scene", "break", "direction"]
    text: str = ""
    secret: str = ""
    """Where it was told, in words, if that was not in the open."""


@dataclass
class Passage:
    """One action or speech: the narration, and then what came of it."""

    speaker: str
    """Empty for the narrator."""
    prose: str
    handout: int | None
    """The move that its picture is stored under."""
    secret: str
    results: list[str] = field(default_factory=list)
    kind: Literal["passage"] = "passage"


@dataclass
class Chapter:
    session: int
    began: datetime
    ended: datetime
    entries: list[Mark | Passage] = field(default_factory=list)

    @property
    def title(self) -> str:
        return "Prologue" if self.session == PROLOGUE else f"Session {self.session}"

    @property
    def passages(self) -> list[Passage]:
        return [one for one in self.entries if isinstance(one, Passage)]


class Role(NamedTuple):
    """A character in the cast."""

    name: str
    player: str
    """Empty for an NPC."""
    about: str


class Note(NamedTuple):
    title: str
    text: str


@dataclass(frozen=True)
class Book:
    """A campaign, or some of it, with nothing in it that its readers may not know."""

    record: TableRecord
    """For the title, the premise and people's names, which are open to all."""
    edition: Edition
    cast: Sequence[Role]
    chapters: Sequence[Chapter]
    notes: Sequence[Note]
    portraits: Mapping[str, bytes]
    """By name."""
    handouts: Mapping[int, bytes]
    extent: str = ""
    """Which part of the campaign this is, such as "Session 2", unless it is the whole."""

    @property
    def title(self) -> str:
        return self.record.table.premise.title or self.record.home.place

    @property
    def has_secrets(self) -> bool:
        return bool(self.notes) or any(one.secret for chapter in self.chapters for one in chapter.entries)

"""Something to say, before it is fitted to Discord's limits. Posts wait in the outbox as JSON."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, Self

import discord
from pydantic import BaseModel, Field

from bot.messages.pictures import AnyPicture, Cards, Picture
from engine.base import limits
from engine.base.text import inert

ROWS = 5
ROW = 5
MENU = 25

_CONTROL = re.compile(r"cc:([0-9]{1,18})(?:\.([0-9]{1,9}))?:([a-z-]+)((?::[^:#]*)*)(?:#[0-9])?")
"""A menu's id ends in its row, because two menus may do the same and ids must differ."""


class Control(NamedTuple):
    """A button's or form's id, as in `cc:<table>:answer:12:end`. Old messages keep theirs for good."""

    table: int
    action: str
    arguments: tuple[str, ...] = ()
    playing: int | None = None
    """On a cover's private panel, the away seat that it is for. It follows the table's id, after a dot."""

    def __str__(self) -> str:
        table = f"{self.table}.{self.playing}" if self.playing else str(self.table)
        return ":".join(["cc", table, self.action, *self.arguments])

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self | None:
        data: Mapping[str, object] = interaction.data or {}
        found = _CONTROL.fullmatch(str(data.get("custom_id", "")))
        if found is None:
            return None
        return cls(int(found[1]), found[3], tuple(found[4].split(":")[1:]), int(found[2] or 0) or None)


class Button(BaseModel, frozen=True):
    """A button. Its action and arguments become its id, unless it is a link."""

    label: str
    action: str = ""
    arguments: tuple[str, ...] = ()
    style: Literal["primary", "secondary", "danger"] = "secondary"
    url: str | None = None


def button(label: str, action: str, *arguments: object, primary: bool = False) -> Button:
    style: Literal["primary", "secondary"] = "primary" if primary else "secondary"
    return Button(label=label, action=action, arguments=tuple(map(str, arguments)), style=style)


class Item(BaseModel, frozen=True):
    value: str
    label: str
    note: str = ""
    chosen: bool = False


class Menu(BaseModel, frozen=True):
    """A select. What is picked follows the arguments, as if it were part of a button's id."""

    heading: str
    action: str
    arguments: tuple[str, ...]
    items: tuple[Item, ...]
    picks: int = 1
    least: int | None = None
    """The fewest that may be picked, if that is not `picks`."""


def menus(heading: str, items: Sequence[Item], action: str, *arguments: object, picks: int = 1) -> list[Menu]:
    """Split the items among as many menus as they need. With no items there is no menu."""
    parts = [tuple(items[start : start + MENU]) for start in range(0, len(items), MENU)]
    return [
        Menu(
            heading=heading if len(parts) == 1 else f"{heading} ({number}/{len(parts)})",
            action=action,
            arguments=tuple(map(str, arguments)),
            items=part,
            picks=picks,
        )
        for number, part in enumerate(parts, start=1)
    ]


Row = list[Button] | Menu


class File(BaseModel, frozen=True):
    name: str
    text: str = ""
    data: bytes | None = Field(default=None, exclude=True)
    """In place of `text`, for a file that is given as a reply, and so never waits in the outbox."""


def returned(text: str) -> File:
    return File(name="your-text.txt", text=inert(text))


class Ping(BaseModel, frozen=True):
    """Tells a seat of a post. Nobody is told of an edit, so a step with a ping gets a post of its own."""

    seat: int
    why: str = ""
    """A few plain words for the notification."""


class Unlogged(str):
    """A line that is posted and then left out of recaps and transcripts."""

    __slots__ = ()


class Quiet(str):
    """A line for the record and the mover's private reply, which the channel does not need."""

    __slots__ = ()


class Filler(str):
    """A line that is posted only if its post would otherwise be empty, such as "Vesper hangs back"."""

    __slots__ = ()


class Heading(str):
    """A line that is story by itself, such as a scene's title or an entrance. A recap keeps it."""

    __slots__ = ()


class Retold(NamedTuple):
    """Narration that is in the record already, and is now posted."""

    story: str
    author: int
    move: int = 0
    """The move that it is the narration of, if any."""


class Revisable(NamedTuple):
    """A line that takes the place of the post's earlier line with the same key, as a changed total does."""

    key: str
    text: str


class LeadIn(NamedTuple):
    """Words to put before the next line that is posted, such as "Time ran out: "."""

    text: str
    otherwise: str = ""
    """If given, that line must be a new message, and this is posted when there is no such line."""
    apart: str = ""
    """A line to post instead if the next is `Revisable`, since a revision would lose the words."""


class About(NamedTuple):
    """Says which post the parts after it belong in. Without one they make a new post."""

    topic: str | None = None
    """They go in the post that has this topic. If none has, or it is None, they make a new post."""
    speaker: str = ""
    """Who heads the post, if a new one is made."""
    also: str | None = None
    """A further topic, which from now on means this post."""
    awaits_story: bool = False
    """Whether narration belongs in that post if it has none yet. The post then moves to the channel's end."""
    speech: bool = False
    """Whether the move is only words, or a handout."""
    amends: bool = False
    """Whether they tell of an amendment. They are dropped if the first post can be changed instead."""


OPENING = About("opening")
"""The running session's first post, or else the table's."""

Part = str | Revisable | Retold | LeadIn | About | Button | Menu | File | Ping | Picture
"""What an event's words are made of. A string is a line of Markdown, with people's text already escaped."""


class Post(BaseModel):
    """Something to say, as plain data: lines, narration, buttons and pings. It names seats, not people."""

    content: str = ""
    """Markdown above the boxes, which is all that a notification shows. Pinged seats become mentions."""
    lines: list[str] = Field(default_factory=list)
    story: str = ""
    """Narration. It gets a box of its own, so that its Markdown cannot run on into the result."""
    speaker: str = ""
    face: str | None = Field(default=None, exclude=True)
    """The address of the speaker's portrait, which is looked up as the post is sent."""
    rows: list[Row] = Field(default_factory=list)
    """Menus, and the answers to prompts."""
    buttons: list[Button] = Field(default_factory=list)
    """Any others, which go under them."""
    pings: list[int] = Field(default_factory=list)
    footer: str = ""
    file: File | None = None
    picture: AnyPicture | None = None
    plain: bool = False
    """Whether the lines go out as an ordinary message, not in a box."""
    excerpts: list["Post"] = Field(default_factory=list)
    """Earlier posts to show above it, each in its own boxes, as a recap does."""

    def add(self, *parts: Part) -> Self:
        """Put each part where its type belongs. Pictures of cards are joined, and repeats are left out."""
        for part in parts:
            if isinstance(part, str):
                self.lines.append(part)
            elif isinstance(part, Revisable):
                self.lines.append(part.text)
            elif isinstance(part, Menu):
                self.rows.append(part)
            elif isinstance(part, File):
                self.file = part
            elif isinstance(part, Cards) and isinstance(self.picture, Cards):
                self.picture = Cards(cards=tuple(dict.fromkeys((*self.picture.cards, *part.cards))))
            elif isinstance(part, Picture):
                self.picture = self.picture if part.is_blank else part
            elif isinstance(part, Ping):
                self.pings += [] if part.seat in self.pings else [part.seat]
            elif isinstance(part, Button) and not any(
                part in row for row in (self.buttons, *self.rows) if isinstance(row, list)
            ):
                self.buttons.append(part)
        return self

    def lead_with(self, first: Button) -> None:
        """Put a button ahead of the answers or, if they leave no room for it, of the other buttons."""
        match self.rows:
            case [list(only)] if len(only) < ROW:
                only.insert(0, first)
            case rows if len(rows) < ROWS - 1:
                rows.insert(0, [first])
            case _:
                self.buttons.insert(0, first)

    def hand_back(self, text: str) -> None:
        """Return what someone wrote for a refused move, so that they need not write it again."""
        if len(text) > limits.NARRATION:
            self.file = returned(text)
        else:
            self.speaker, self.story = "Your text, to use again", text


def in_rows(buttons: list[Button]) -> list[Row]:
    return [buttons[start : start + ROW] for start in range(0, len(buttons), ROW)]

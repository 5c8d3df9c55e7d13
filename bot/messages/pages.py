"""Fitting a post into Discord messages: seats become names, and long text becomes pages."""

import asyncio
import gzip
import io
import logging
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import discord

from bot.messages.components import view_of
from bot.messages.markup import clip, escape, legible, length
from bot.messages.pictures import Picture
from bot.messages.post import ROWS, Control, File, Post, in_rows
from data.records import TableRecord
from engine.base.files import MIB
from engine.base.text import name_seats, short_emoji

log = logging.getLogger(__name__)

_CONTENT = 1900
"""Discord allows 2,000. The rest is for a line that says why an upload is left out."""
_ALT = 1024
_DESCRIPTION = 4096
_EMBEDS = 10
_ALL_EMBEDS = 6000
_UPLOAD = 9 * MIB
_FELT = discord.Colour(0x2E7D5B)
_PAPER = discord.Colour(0xC9A66B)


class Upload(NamedTuple):
    data: bytes
    name: str
    alt: str | None = None


@dataclass
class Message:
    """One page of a post. Once it is prepared, discord.py can send it or edit it into a message."""

    content: str | None = None
    embeds: list[discord.Embed] = field(default_factory=list)
    view: discord.ui.View | None = None
    file: File | None = None
    picture: Picture | None = None
    pings: Sequence[int] = ()
    upload: Upload | None = None
    """The bytes of its file or picture."""
    left_out: File | None = None
    """A file that Discord would not take with it."""

    async def prepare(self) -> None:
        """A message is complete without its picture, so one that cannot be drawn is only logged."""
        if self.file:
            self.upload = await asyncio.to_thread(_encoded, self.file)
        elif self.picture:
            try:
                data = await asyncio.to_thread(self.picture.draw)
            except Exception:
                log.exception("Could not draw a picture")
            else:
                alt = clip(short_emoji(self.picture.alt), _ALT)
                self.upload = Upload(data, f"{self.picture.kind}.png", alt)

    def leave_out_upload(self, why: str, *, quietly: bool = False) -> None:
        if not quietly:
            note = f"-# The {'file' if self.file else 'picture'} is left out: {why}."
            self.content = f"{self.content}\n{note}" if self.content else note
        self.left_out, self.file, self.picture, self.upload = self.file, None, None, None

    def _files(self) -> list[discord.File]:
        one = self.upload
        return [discord.File(io.BytesIO(one.data), one.name, description=one.alt)] if one else []

    def _common(self) -> dict[str, Any]:
        users = [discord.Object(user) for user in self.pings]
        allowed = discord.AllowedMentions(everyone=False, roles=False, users=users, replied_user=False)
        return {"content": self.content, "embeds": self.embeds, "allowed_mentions": allowed}

    def to_send(self) -> dict[str, Any]:
        extras = {"view": self.view, "files": self._files()}
        return self._common() | {name: extra for name, extra in extras.items() if extra}

    def to_edit(self, *, keep_file: bool = False) -> dict[str, Any]:
        """With `keep_file`, a file that the message already has is left there, and not sent again."""
        attachments = {} if keep_file and self.file else {"attachments": self._files()}
        return self._common() | {"view": self.view} | attachments


def _encoded(file: File) -> Upload:
    data = file.data or file.text.encode()
    if len(data) > _UPLOAD:
        return Upload(gzip.compress(data, compresslevel=1), f"{file.name}.gz")
    return Upload(data, file.name)


def messages(post: Post, record: TableRecord | None, playing: int | None = None) -> list[Message]:
    """The story goes on the first page; the buttons, pings and file on the last."""
    people = record.people if record else {}

    def name(seat: int) -> str:
        return record.name_of(seat) if record else "someone"

    footer, speaker = (unformatted(text, record) for text in (post.footer, post.speaker))
    room = min(_DESCRIPTION, _ALL_EMBEDS - length(post.story + speaker + footer))
    lines = [legible(name_seats(line, lambda seat: escape(name(seat)))) for line in post.lines]
    if post.plain:
        pages = [Message(content=text) for text in _pages(lines, _CONTENT)]
    else:
        pages = [
            Message(embeds=[discord.Embed(description=text, colour=_FELT)]) for text in _pages(lines, room)
        ]
    pages = pages or [Message()]
    if post.story:
        pages[0].embeds.insert(0, discord.Embed(description=post.story, colour=_PAPER))
    if speaker and post.file and not pages[0].embeds:
        pages[0].embeds.append(discord.Embed(colour=_PAPER))
    if speaker and pages[0].embeds:
        pages[0].embeds[0].set_author(name=speaker, icon_url=post.face)
    for page in pages:
        if footer and page.embeds:
            page.embeds[-1].set_footer(text=footer)

    last = pages[-1]
    last.file, last.picture = post.file, post.picture
    last.pings = [people[seat].user for seat in post.pings if seat in people]
    if record and (post.content or last.pings):
        last.content = _content(post, record)
    if rows := [*post.rows, *in_rows(post.buttons)][:ROWS]:
        last.view = view_of(rows, Control(record.id if record else 0, "", playing=playing), name)
    excerpts = [page for excerpt in post.excerpts for page in messages(excerpt, record)]
    return _packed([*excerpts, *pages]) if excerpts else pages


def speech(post: Post, record: TableRecord) -> Message:
    """The post as a person would send it: bare words, with no heading or footer. It needs no second page."""
    is_short = length(post.story) <= _CONTENT
    boxed = Post(story="" if is_short else post.story, lines=post.lines, file=post.file)
    message = messages(boxed, record)[0]
    message.content = post.story if is_short else None
    return message


def unformatted(text: str, record: TableRecord | None) -> str:
    """Fill in the names, for a place where Discord reads no Markdown."""
    return short_emoji(name_seats(text, record.name_of if record else lambda _seat: "someone"))


def _packed(pages: list[Message]) -> list[Message]:
    """Join each page that is only boxes to the one before, wherever the two fit in one message."""
    packed: list[Message] = []
    for page in (page for page in pages if page.content or page.embeds or page.view):
        if packed and not page.content:
            both = [*packed[-1].embeds, *page.embeds]
            size = sum(length(f"{one.author.name}{one.description}{one.footer.text}") for one in both)
            if len(both) <= _EMBEDS and size <= _ALL_EMBEDS:
                page.embeds = both
                page.content = packed.pop().content
        packed.append(page)
    return packed


def _content(post: Post, record: TableRecord) -> str:
    """A mention notifies only from a message's own text, never from a box."""
    mentions = {seat: f"<@{record.people[seat].user}>" for seat in post.pings if seat in record.people}
    content = name_seats(post.content, lambda seat: mentions.get(seat) or escape(record.name_of(seat)))
    return legible(content) if 0 < length(content) <= _CONTENT else " ".join(mentions.values())


def _pages(lines: list[str], room: int) -> list[str]:
    pages: list[str] = []
    for piece in (piece for line in lines for piece in _pieces(line, room)):
        if pages and length(pages[-1]) + 1 + length(piece) <= room:
            pages[-1] += f"\n{piece}"
        elif piece:
            pages.append(piece)
    return pages


def _pieces(line: str, room: int) -> Iterator[str]:
    """Break a line that is longer than a page, between words where it has any."""
    while length(line) > room:
        head = clip(line, room)[:-1]
        if len(words := head.rpartition(" ")[0]) > 1:  # More than the mark put back below, or it never ends.
            head = words
        yield head
        line = "\u200b" + line[len(head) :]  # So that the rest cannot begin a heading or a list.
    yield line

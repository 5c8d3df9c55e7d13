"""Giving each speaker's face an address, by uploading it as one of the application's emoji.

An emoji's address never expires, and needs no web server. Its name says what it is a picture of, so
Discord's own list is the only record of what has been uploaded.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

import discord
from discord.utils import utcnow

from bot.messages.pages import unformatted
from bot.messages.pictures import faces
from bot.story.posts import ChannelPost
from data.outbox import Destination
from data.pictures import Pictures, digest_of
from data.records import TableRecord
from engine.model.table import NOBODY

log = logging.getLogger(__name__)

MOST = 1900
"""Discord allows an application 2,000 emoji. The rest are left for whoever runs the bot."""
_DRAWN, _UPLOADED = "drawn_", "face_"
_PATIENCE = 1.0
"""Seconds that a post waits for its face. The upload goes on, for the next."""
_REST = timedelta(minutes=10)
"""How long to upload nothing after a failure."""


class Faces:
    def __init__(self, client: discord.Client, pictures: Pictures) -> None:
        self._client = client
        self._pictures = pictures
        self._emoji: dict[str, discord.Emoji] | None = None
        self._changing = asyncio.Lock()
        self._uploads: dict[str, asyncio.Task[None]] = {}
        self._failed_at: datetime | None = None

    async def stop(self) -> None:
        for upload in self._uploads.values():
            upload.cancel()
        await asyncio.gather(*self._uploads.values(), return_exceptions=True)

    async def url_for(self, post: ChannelPost, record: TableRecord) -> str | None:
        """The address of the face of a post's speaker. A post is complete without it."""
        if portrait := await self._portrait(post, record):
            return await self._url(_UPLOADED + digest_of(portrait), lambda: portrait)
        speaker = unformatted(post.speaker, record)
        name = f"{_DRAWN}{faces.initials_of(speaker).strip('?')}_{faces.colour_of(speaker).strip('#')}"
        return await self._url(name, lambda: faces.draw_face(speaker)) if speaker else None

    async def erase_dropped(self, destination: Destination) -> None:
        """Delete Discord's copy of each portrait that a table has lost, and that nobody else has."""
        async with self._changing:
            for digest, in_use in (await self._pictures.dropped(destination.table)).items():
                if not in_use and _UPLOADED + digest in await self._listed():
                    await self._delete(_UPLOADED + digest)
                await self._pictures.clear_dropped(destination.table, digest)

    async def _portrait(self, post: ChannelPost, record: TableRecord) -> bytes | None:
        """A walk-on may share the name of an NPC who is off stage, and must not give away their face."""
        table = record.table
        known = table.known_to(post.author or NOBODY if table.threads[post.thread].private else NOBODY)
        character = next((one for one in known if one.name == post.speaker), None)
        return await self._pictures.load(record.id, "portrait", character.id) if character else None

    async def _url(self, name: str, picture: Callable[[], bytes]) -> str | None:
        is_resting = self._failed_at and utcnow() < self._failed_at + _REST
        if not (name in (self._emoji or {}) or is_resting):
            if name not in self._uploads:
                self._uploads[name] = asyncio.create_task(self._upload(name, picture))
            await asyncio.wait([self._uploads[name]], timeout=_PATIENCE)
        return self._emoji[name].url if self._emoji and name in self._emoji else None

    async def _upload(self, name: str, picture: Callable[[], bytes]) -> None:
        try:
            async with self._changing:
                emoji = await self._listed()
                if name not in emoji:
                    await self._make_room(emoji)
                    image = await asyncio.to_thread(picture)
                    emoji[name] = await self._client.create_application_emoji(name=name, image=image)
        except Exception:
            log.warning("Could not upload a face; next try in %s", _REST, exc_info=True)
            self._failed_at, self._emoji = utcnow(), None  # Discord may have it after all.
        finally:
            del self._uploads[name]

    async def _listed(self) -> dict[str, discord.Emoji]:
        if self._emoji is None:
            self._emoji = {one.name: one for one in await self._client.fetch_application_emojis()}
        return self._emoji

    async def _make_room(self, emoji: dict[str, discord.Emoji]) -> None:
        """The oldest drawn face goes first. Any face is uploaded again when it is next needed."""
        ours = [one for one in emoji.values() if one.name.startswith((_DRAWN, _UPLOADED))]
        if ours and len(emoji) >= MOST:
            await self._delete(min(ours, key=lambda one: (one.name.startswith(_UPLOADED), one.id)).name)

    async def _delete(self, name: str) -> None:
        emoji = await self._listed()
        with suppress(discord.NotFound):
            await emoji[name].delete()
        del emoji[name]

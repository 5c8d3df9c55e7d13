"""Sending posts in order, without letting one that cannot be sent hold up those behind it."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta

import discord
from discord.utils import utcnow

from bot.delivery import errors
from bot.delivery.edits import Edits
from bot.delivery.posts import post_in, send_once, send_post
from bot.messages.pages import messages
from bot.messages.post import Post
from bot.screens import notices
from data.outbox import Destination, OutboxItem
from data.records import TableRecord
from data.store import Store

log = logging.getLogger(__name__)

_PATIENCE = timedelta(minutes=5)
"""How long a post may go on failing, for no clear reason, before a plain line is tried in its place."""


class Sender:
    """A post is given up only if a plain line gets through in its place.

    If that fails too, the fault lies with the channel or with Discord, and the post stays in the outbox.
    """

    def __init__(
        self,
        client: discord.Client,
        store: Store,
        edits: Edits,
        tell: Callable[[Destination, Post], Awaitable[None]],
    ) -> None:
        self._client = client
        self._store = store
        self._edits = edits
        self._tell = tell
        self._failing_since: dict[str, datetime] = {}

    async def send_all(
        self, channel: discord.PartialMessageable, record: TableRecord, items: Sequence[OutboxItem]
    ) -> dict[int, discord.HTTPException]:
        """A thread that cannot be reached holds up only its own. Each such is returned, with the refusal."""
        refused: dict[int, discord.HTTPException] = {}
        put_off = None
        for item in (item for item in items if item.thread not in refused):
            try:
                await self._send(channel, record, item)
            except discord.HTTPException as error:
                if errors.will_last(error) and record.channel_for(item.thread) != record.home.channel:
                    refused[item.thread] = error
                elif errors.is_too_soon(error) and item.kind in {"edit", "refresh"}:
                    put_off = error  # An edit has no place in the order.
                else:
                    raise
        if put_off:
            raise put_off
        return refused

    async def _send(self, channel: discord.PartialMessageable, record: TableRecord, item: OutboxItem) -> None:
        try:
            if item.kind == "post":
                await send_post(channel, self._store.outbox, record, item)
            else:
                for seat, note in await self._edits.make_match(record, item):
                    await self._tell(Destination(record.id, seat), note)
        except Exception as error:
            if not self._is_hopeless(item, error):
                raise
            log.exception("A post of table %d cannot be sent", record.id)
            await self._give_up(channel, record, item, errors.cause(error))
        self._failing_since.pop(item.id, None)

    def _is_hopeless(self, item: OutboxItem, error: Exception) -> bool:
        if errors.is_unreachable(error) or errors.is_too_soon(error):
            return False
        since = self._failing_since.setdefault(item.id, utcnow())
        return errors.will_last(error) or utcnow() - since > _PATIENCE

    async def _give_up(
        self, channel: discord.PartialMessageable, record: TableRecord, item: OutboxItem, cause: str
    ) -> None:
        if item.kind != "refresh":  # That would have added nothing to read.
            post = post_in(item) if item.kind == "post" else await self._edits.shown(item)
            if item.thread:
                channel = self._client.get_partial_messageable(record.channel_for(item.thread) or item.thread)
            await send_once(channel, messages(notices.instead_of(post, cause), record)[0], f"{item.id}-x")
            if item.destination.seat is None:
                host = Destination(record.id, record.table.host)
                await self._tell(host, Post(lines=[notices.not_shown(post, cause)]))
        await self._store.outbox.clear(item)
